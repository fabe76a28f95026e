/** The tick boxes of a roll or attack dialog. */
import { Refusal } from "../../../core/foundry/refusal";
import { asModifiers, type OfferedModifier, ticked } from "../cards/modifier-fields";
import { itemTickBoxes } from "../cards/tick-boxes";
import type { MasterBookActor } from "../data/actor";
import type { Subject } from "../data/terms";
import type { Modifier } from "../rules/dice/check";

/** A macro's modifiers, which nothing has checked yet. */
function fromMacro(modifiers: unknown): Modifier[] {
  try {
    return asModifiers(modifiers);
  } catch {
    throw new Refusal("MBEZ.Offer.BadModifiers");
  }
}

/** `standing` and `extra` start ticked. Those of the actor's items that depend on the moment do not. */
export function offersFor(
  actor: MasterBookActor,
  subject: Subject,
  standing: readonly Modifier[],
  extra: unknown = [],
): OfferedModifier[] {
  return [...ticked([...standing, ...fromMacro(extra)]), ...itemTickBoxes(actor, subject)];
}

/** What a roll takes when its dialog is skipped. */
export function tickedAtFirst(offered: readonly OfferedModifier[]): Modifier[] {
  return offered.filter((offer) => offer.ticked).map(({ label, value, on }) => ({ label, value, on }));
}
