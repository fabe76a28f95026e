/** What modules are told of a roll, and what they may change. docs/api.md promises both. */
import { flag, list, oneOf, text, whole, wholeOrNull, wrong } from "../../../core/foundry/macro-args";
import type { RollPlan } from "../../../core/rolls/roll-plan";
import { isRecord } from "../../../core/rules/same";
import type { Subject } from "../data/terms";
import type { CheckTerms, Modifier } from "../rules/dice/check";

export type OpenTerms = Pick<CheckTerms, "dn" | "modifiers" | "openEnded">;

/** Checks the modifiers that a macro or a hook's listener hands in. */
export function readModifiers(value: unknown, name: string): Modifier[] {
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

/** The part of a plan that the hooks need. `item` is what an attack is made with. */
export function openTerms(
  { attribute, skill }: Subject,
  { dn, modifiers, openEnded }: OpenTerms,
  item: Item.Implementation | null = null,
): Required<Pick<RollPlan<OpenTerms>, "about" | "terms" | "readers">> {
  return {
    about: { attribute, skill: skill?.key ?? "", item },
    terms: { dn, modifiers, openEnded },
    readers: { dn: wholeOrNull, modifiers: readModifiers, openEnded: flag },
  };
}
