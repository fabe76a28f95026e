/** One roll by one character, as a card stores it. */
import { named, namedSchema } from "../../../core/cards/named";
import type { Named } from "../../../core/commands/rights";
import { choice, type Field, flag, integer, list, parts, record, type Schema, text } from "../../../core/data/fields";
import { sumOf } from "../../../core/rules/parts";
import type { PlusCharacter } from "../data/character";
import { type Situation, type Subject, termsFor } from "../data/terms";
import { PlusRoll } from "../dice/plus-roll";
import { type Check, GRADES, poolOf } from "../rules/check";
import { LEARNING, type Learning } from "../rules/improvement";
import type { Die } from "../rules/pool";

export interface ActorRoll extends Check, Named {
  key: string;
  label: string;
  learning: Learning;
  /** The GM set the grade, which the roller then cannot change. */
  ruled: boolean;
  /** What has become of the hash mark that the roll may earn. */
  mark: "" | "given" | "withdrawn";
}

export function diceField(): Field<Die[]> {
  return list(record({ sides: integer(6), face: integer(1) }));
}

export function actorRollSchema(): Schema<ActorRoll> {
  return {
    ...namedSchema(),
    key: text(),
    label: text(),
    pool: parts(),
    modifiers: parts(),
    dice: diceField(),
    fate: diceField(),
    adjustment: integer(),
    called: choice(["", ...GRADES]),
    ruled: flag(),
    learning: choice(LEARNING),
    mark: choice(["", "given", "withdrawn"]),
  };
}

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
