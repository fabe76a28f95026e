import { SCOPE, SYSTEM_ID } from "../../../../core/foundry/names";
import { render } from "../../../../core/foundry/templates";
import { nameOf } from "../../../../core/world/actors";
import type { MasterBookActor } from "../../data/actor";
import { fitToPage } from "./fit";
import { pageContext } from "./page-context";

const FRAME_ID = "mbez-print-frame";

// With no margin the browser prints no header or footer of its own. The page brings its margins with it.
const BLANK_PAGE = `<!doctype html><meta charset="utf-8">
<link rel="stylesheet" href="systems/${SYSTEM_ID}/styles/${SYSTEM_ID}.css">
<style>@page { margin: 0 } body { margin: 0 }</style>
<body class="${SCOPE}">`;

/**
 * A hidden frame, because Foundry's desktop client opens no pop-ups. It stays until the next print: some browsers
 * return from `print()` while they still need it.
 */
async function openFrame(): Promise<Window> {
  document.getElementById(FRAME_ID)?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: FRAME_ID, srcdoc: BLANK_PAGE });
  // Not `display: none`, under which nothing could be measured.
  frame.style.cssText = "position: fixed; top: 0; right: 200vw; width: 210mm; height: 297mm; visibility: hidden";
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve, { once: true });
    document.body.append(frame);
  });
  return frame.contentWindow as Window;
}

export async function printActor(actor: MasterBookActor): Promise<void> {
  const html = await render("masterbook/print/page", await pageContext(actor));
  const frame = await openFrame();
  const page = frame.document;
  page.title = nameOf(actor.parent);
  page.documentElement.lang = game.i18n.lang;
  page.body.innerHTML = html;
  await Promise.allSettled([...page.fonts].map((font) => font.load()));
  await Promise.all([...page.images].map((image) => image.decode().catch(() => image.remove())));
  fitToPage(page.body.firstElementChild as HTMLElement);
  frame.print();
}
