import { Hooks } from "../../common/hooks";
import { missing } from "../../common/problems";
import { isV14 } from "../../common/release";

/** Moves a window's element into a browser window of its own, which has its own globals and element classes. */
export function detach(element: HTMLElement): void {
  if (!isV14()) missing("ApplicationV2#detachWindow in v13");
  const detached = window.open("", "_blank", `popup,width=${innerWidth},height=${innerHeight}`);
  if (!detached) throw new Error("The browser opened no window.");
  const { head, body } = detached.document;
  for (const sheet of document.querySelectorAll("link[rel=stylesheet], style")) head.append(sheet.cloneNode(true));
  body.className = document.body.className;
  Hooks.callAll("openDetachedWindow", element.id, detached);
  body.append(element);
}
