/** Whether filling in a character would throw away choices that the user made. */
import { askToConfirm } from "../../../../core/forms/form-dialog";
import { t } from "../../../../core/foundry/i18n";
import { requireOwnCharacter } from "../../data/character";

/** Changes whenever a rating or an item does. */
export function fingerprint(actor: Actor.Implementation): string {
  const { attributes, skills } = requireOwnCharacter(actor).stored;
  return JSON.stringify([attributes, skills, actor.items.map((item) => item.toObject())]);
}

/** Asks first, unless the character is blank or still as it was last filled in. */
export async function mayReplace(actor: Actor.Implementation, lastFilled: string): Promise<boolean> {
  if (requireOwnCharacter(actor).isBlank || fingerprint(actor) === lastFilled) return true;
  return askToConfirm(t("MBEZ.Builder.Replace"), "fa-rotate", t("MBEZ.Builder.ReplaceQuestion", { name: actor.name }));
}
