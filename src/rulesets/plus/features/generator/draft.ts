import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { isRecord } from "../../../../core/rules/same";
import { SETTINGS } from "../../data/settings";
import type { Challenge } from "../../rules/challenges";
import { type Characteristics, characteristicsFrom, leastDice } from "../../rules/characteristics";
import type { Origin, Pool } from "../../rules/creation";
import { type Nature, newSkill, type Skill } from "../../rules/skills";
import type { Figure } from "../report";

/** What the player has entered so far, whether or not the rules allow it. */
export interface Draft extends Origin {
  characteristics: Characteristics;
  challenges: Challenge[];
  /** Where the die that comes at 55 goes, for a character with a Special Effect. */
  toSpecialEffect: boolean;
  /** Null is one for each earlier career. */
  savingsRolls: number | null;
  /** Careers among them; also rows that have no dice yet, and careers that the age no longer gives. */
  skills: Skill[];
  learnsBy: "success" | "failure";
}

/** The Companion lists no skills. These are ours, and only a first filling of the rows. */
const SUGGESTED: Record<string, Nature> = {
  fist: "weapon",
  kick: "weapon",
  running: "athletics",
  climbing: "athletics",
  sight: "senses",
  hearing: "senses",
  persuasion: "mental",
  knowledge: "mental",
};

function newDraft(age: number): Draft {
  return {
    method: "table",
    age,
    level: "ordinary",
    careers: 1,
    given: 0,
    money: null,
    characteristics: characteristicsFrom(leastDice),
    challenges: [],
    toSpecialEffect: false,
    savingsRolls: null,
    skills: Object.entries(SUGGESTED).map(([id, nature]) =>
      newSkill({ id, name: t(`MBEZ.Plus.Suggested.${id}`), kind: "given", nature }),
    ),
    learnsBy: "success",
  };
}

const KEPT_DRAFTS = 20;

function keyFor({ uuid }: Actor.Implementation): string {
  return `${game.user.id} ${uuid}`.replaceAll(".", " ");
}

export function draftFor(actor: Actor.Implementation, age: number): Draft {
  const drafts = SETTINGS.drafts.get();
  const kept = isRecord(drafts) && drafts[keyFor(actor)];
  return { ...newDraft(age), ...(isRecord(kept) && kept) };
}

export function keepDraft(actor: Actor.Implementation, draft: Draft): void {
  const key = keyFor(actor);
  const others = Object.entries(SETTINGS.drafts.get()).filter(([each]) => each !== key);
  void SETTINGS.drafts.set({ ...Object.fromEntries(others.slice(1 - KEPT_DRAFTS)), [key]: draft });
}

export function poolFigure({ name, spent, available }: Pool): Figure {
  return { label: t(`MBEZ.Plus.Pool.${name}`), text: t("MBEZ.Plus.Generator.Spent", { spent, available }) };
}

export function requireWithin({ name, spent, available }: Pool): void {
  if (spent <= available) return;
  throw new Refusal("MBEZ.Plus.Refusal.Overspent", { name: t(`MBEZ.Plus.Pool.${name}`), count: spent - available });
}
