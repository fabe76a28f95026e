/** Draws `[[/check …]]` and `[[/damage …]]`. */
import { t } from "../../../../core/foundry/i18n";
import { SCOPE } from "../../../../core/foundry/names";
import { Refusal } from "../../../../core/foundry/refusal";
import { keepsSecrets } from "../../data/settings";
import { labelOf } from "../../data/skills";
import {
  HIGHEST_NUMBER,
  type InlineCheck,
  type InlineDamage,
  LONGEST_TEXT,
  type Mistake,
  readCheck,
  readDamage,
} from "../../rules/inline-roll";
import { vocabulary } from "./vocabulary";

export function refusalOf({ mistake, text }: Mistake): Refusal {
  return new Refusal(`MBEZ.Inline.Mistake.${mistake}`, {
    text,
    limit: mistake === "tooLong" ? LONGEST_TEXT : HIGHEST_NUMBER,
  });
}

function describe(roll: InlineCheck | InlineDamage): string {
  if ("key" in roll) {
    const label = labelOf(roll.key);
    return roll.dn === undefined || keepsSecrets() ? label : t("MBEZ.Inline.Check", { label, dn: roll.dn });
  }
  const notes = [roll.damageType, roll.ignoresArmor && t("MBEZ.Inline.IgnoresArmor")].filter(Boolean).join(", ");
  return t(notes ? "MBEZ.Inline.DamageOf" : "MBEZ.Inline.Damage", { value: roll.value, notes });
}

/** Not a `<button>`, which a sheet or journal would disable for a user who may only read it. */
function button(does: string, icon: string, text: string, hint: string): HTMLElement {
  const link = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0 });
  Object.assign(link.dataset, { inlineDoes: does, tooltipText: hint });
  link.append(Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, inert: true }), text);
  if (!text) link.ariaLabel = hint;
  return link;
}

export function inlineButton(match: RegExpMatchArray): HTMLElement {
  const { command = "", text = "" } = match.groups ?? {};
  const label = match.groups?.label?.trim() ?? "";
  const roll = command.toLowerCase() === "check" ? readCheck(text, vocabulary()) : readDamage(text);
  const element = document.createElement("span");
  Object.assign(element.dataset, { typed: match[0], text, label });

  if ("mistake" in roll) {
    element.className = `${SCOPE} mbez-inline-mistake`;
    const reason = Object.assign(document.createElement("em"), { textContent: refusalOf(roll).message });
    element.append(match[0], " ", reason);
    return element;
  }

  element.className = `${SCOPE} mbez-inline`;
  const what = describe(roll);
  if ("key" in roll) element.append(button("check", "fa-dice", label || what, t("MBEZ.Inline.Roll", { what })));
  else element.append(button("damage", "fa-burst", label || what, t("MBEZ.Inline.Deal", { what })));
  if ("key" in roll && game.user.isGM) {
    element.append(button("request", "fa-bullhorn", "", t("MBEZ.Inline.Request", { what })));
  }
  return element;
}
