import {
  choice,
  decimal,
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
import { MAX_AMOUNT } from "../../../core/rules/limits";
import { MAX_AGE } from "../rules/age";
import { type Challenge, CHALLENGE_TYPES, MAX_CHALLENGE_DICE } from "../rules/challenges";
import { type Characteristic, CHARACTERISTICS, type Characteristics, leastDice } from "../rules/characteristics";
import type { Money } from "../rules/money";
import { MAX_DICE } from "../rules/pool";
import type { Tally } from "../rules/progress";
import { NATURES, type Skill, SKILL_KINDS } from "../rules/skills";

const HEALTH = 10;

/** Each tally is a map by skill id. */
export interface CharacterData extends Record<Tally, Record<string, number>> {
  concept: string;
  age: number;
  diceLimit: number | null;
  characteristics: Characteristics;
  skills: Skill[];
  challenges: Challenge[];
  learnsBy: "success" | "failure";
  health: { value: number; max: number };
  money: Money;
}

function characteristic(key: Characteristic): Field<number> {
  const least = leastDice(key);
  return integer(least, { min: least, max: MAX_DICE });
}

export function characterSchema(): Schema<CharacterData> {
  const dice = (): Field<number> => integer(0, { min: 0, max: MAX_DICE });
  const counts = (): Field<Record<string, number>> => map(integer(0, { min: 0 }));
  const characteristics = Object.fromEntries(CHARACTERISTICS.map((key) => [key, characteristic(key)]));
  return {
    concept: text(),
    age: integer(20, { min: 1, max: MAX_AGE }),
    diceLimit: optionalInteger({ min: 1, max: MAX_DICE }),
    characteristics: record(characteristics as Schema<Characteristics>),
    skills: list(
      record<Skill>({
        id: text(),
        name: text(),
        kind: choice(SKILL_KINDS),
        nature: choice(NATURES),
        career: text(),
        dice: dice(),
        traded: dice(),
        plus: dice(),
        martial: dice(),
        focus: flag(),
        difficulty: optionalInteger({ min: 1, max: MAX_DICE }),
      }),
    ),
    challenges: list(
      record<Challenge>({
        type: choice(CHALLENGE_TYPES),
        note: text(),
        dice: integer(1, { min: 1, max: MAX_CHALLENGE_DICE }),
      }),
    ),
    learnsBy: choice(["success", "failure"]),
    health: record({ value: integer(HEALTH), max: integer(HEALTH, { min: 0 }) }),
    money: each(["cash", "purchases"], () => decimal(0, { min: -MAX_AMOUNT, max: MAX_AMOUNT })),
    marks: counts(),
    lessons: counts(),
    gains: counts(),
    attempts: counts(),
    studyEnds: map(decimal()),
    lockEnds: map(decimal()),
  };
}
