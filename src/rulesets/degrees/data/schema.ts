import {
  choice,
  each,
  type Field,
  flag,
  integer,
  list,
  map,
  optionalInteger,
  record,
  type Schema,
  text,
} from "../../../core/foundry/fields";
import { type Earned, MAX_DICE, type Trait, TRAIT_KINDS } from "../rules/character";
import { type Pool, POOL_KINDS, SCALES, SPANS } from "../rules/pools";
import { type Deposit, LOANS, MAX_STORY, type Standing } from "../rules/state";

export interface DegreesData extends Standing {
  concept: string;
  /** Whether others may start from this character, or advance by it. */
  isTemplate: boolean;
  ranks: Record<string, number>;
}

const DICE = { min: 0, max: MAX_DICE };

export function degreesSchema(): Schema<DegreesData> {
  const trait = record<Trait>({
    id: text(),
    kind: choice(TRAIT_KINDS),
    name: text(),
    rank: integer(1, { min: 0 }),
    of: text(),
    detail: text(),
  });
  const pool = (): Field<Pool> =>
    record<Pool>({
      id: text(),
      kind: choice(POOL_KINDS),
      name: text(),
      dice: integer(1, DICE),
      die: optionalInteger(DICE),
      scale: choice(SCALES),
      modifier: integer(0, { min: 0 }),
      lasts: choice(SPANS),
      bought: flag(),
    });
  return {
    concept: text(),
    isTemplate: flag(),
    ranks: map(integer(0, DICE)),
    traits: list(trait),
    pools: list(pool()),
    deposits: list(record<Deposit>({ id: text(), count: integer(1, DICE), faces: integer(2, { min: 2 }) })),
    adrenaline: integer(0, DICE),
    freeWill: integer(0, DICE),
    used: each(LOANS, () => integer(0, DICE)),
    earned: list(record<Earned>({ key: text(), ranks: integer(0, { min: 0 }) })),
    served: list(pool()),
    will: integer(0, DICE),
    story: integer(0, { min: 0, max: MAX_STORY }),
    advances: integer(0, DICE),
    needs: optionalInteger(),
    addiction: optionalInteger(),
    rolledPoints: optionalInteger(),
    dead: flag(),
  };
}
