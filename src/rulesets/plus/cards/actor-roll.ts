/** One roll by one character, as a card stores it. */
import { named } from "../../../core/cards/named";
import { sumOf } from "../../../core/rules/parts";
import type { PlusCharacter } from "../data/character";
import { type Situation, type Subject, termsFor } from "../data/terms";
import { PlusRoll } from "../dice/plus-roll";
import { poolOf } from "../rules/check";
import type { ActorRoll } from "./schemas";

export async function throwDice(
  character: PlusCharacter,
  subject: Subject,
  situation: Situation,
  byHand = false,
): Promise<{ roll: ActorRoll; thrown: PlusRoll }> {
  const { parent } = character;
  const { key, label, learning } = subject;
  const terms = termsFor(character, subject, situation);
  const thrown = PlusRoll.forPool(poolOf(terms), sumOf(terms.modifiers));
  const dice = await thrown.throw(byHand);
  const roller = { ...named(parent), key, label, learning };
  return { thrown, roll: { ...roller, ...terms, dice, fate: [], adjustment: 0, called: "", ruled: false, mark: "" } };
}
