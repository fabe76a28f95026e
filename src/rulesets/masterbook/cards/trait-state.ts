/** What the card of an advantage or a compensation stores. */
import { type ActorRef, namedSchema } from "../../../core/cards/named";
import { choice, flag, integer, optionalRecord, record, type Schema, text } from "../../../core/foundry/fields";
import { type ActorRoll, actorRollSchema } from "./actor-roll";

const ACTIONS = ["recognition", "rounds", "lifePoints"] as const;

export interface TraitCard {
  title: string;
  img: string;
  owner: ActorRef;
  action: (typeof ACTIONS)[number];
  /** The bonus number needed, or the cost in Life Points. */
  value: number;
  /** Null for a cost. */
  roll: ActorRoll | null;
  /** The advantage that a roll for rounds puts out of action. Its id is empty when there is none. */
  flawed: { id: string; name: string };
  /** The cost is paid, or the advantage is out. */
  applied: boolean;
}

export function traitSchema(): Schema<TraitCard> {
  return {
    title: text(),
    img: text(),
    owner: record(namedSchema()),
    action: choice(ACTIONS),
    value: integer(),
    roll: optionalRecord(actorRollSchema()),
    flawed: record({ id: text(), name: text() }),
    applied: flag(),
  };
}
