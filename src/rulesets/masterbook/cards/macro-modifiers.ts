import { list, oneOf, text, whole, wrong } from "../../../core/foundry/macro-args";
import { isRecord } from "../../../core/rules/same";
import type { Modifier } from "../rules/dice/check";

/** Checks the modifiers that a macro or a hook's listener hands in. */
export function modifiers(value: unknown, name: string): Modifier[] {
  return list(value, name).map((each, index) => {
    const at = `${name}[${index}]`;
    if (!isRecord(each)) return wrong(at, "{ label, value, on }", each);
    return {
      label: text(each.label, `${at}.label`),
      value: whole(each.value, `${at}.value`),
      on: oneOf(["total", "dn"])(each.on, `${at}.on`),
    };
  });
}
