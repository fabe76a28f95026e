/** What play changes about a character. */
import type { Injury } from "./chart";
import { DIE } from "./die-code";

export const INCAPACITATED = 3;
export const MORTALLY_WOUNDED = 4;
export const KILLED = 5;

export const MAX_POINTS = 999;

/** The most Character Points on one roll. */
export const POINT_LIMITS = { action: 2, defence: 5 };

/** These hold the time on the character's clock at which they end, or null. `up` is for an action, `upRound` for a round. */
export const TIMED = ["stunned", "stymied", "untrained", "setback", "up", "upRound"] as const;
export type Timed = (typeof TIMED)[number];

export const FLAGS = ["fatigued", "broken", "playersCall"] as const;
export type Flag = (typeof FLAGS)[number];

export interface Condition extends Record<Timed, number | null>, Record<Flag, boolean> {
  /** When Break and Player's Call end, if there is no combat for them to end with. */
  yieldEnds: number | null;
  /** Has had first aid since the last injury. */
  treated: boolean;
  /** The last combat round in which each kind of point was spent, since one bars the other. */
  fateRound: string;
  pointsRound: string;
}

export interface Vitals extends Condition {
  /** From 0 for none to `KILLED`. */
  wounds: number;
  characterPoints: number;
  fatePoints: number;
}

export function woundsAfter(wounds: number, injury: Injury): number {
  if (injury === "stunned") return wounds;
  if (injury === "killed" || wounds >= KILLED) return KILLED;
  if (wounds === MORTALLY_WOUNDED) return injury === "wound" ? wounds : KILLED;
  if (wounds === INCAPACITATED || injury === "mortal") return MORTALLY_WOUNDED;
  return injury === "wound" ? wounds + 1 : INCAPACITATED;
}

export function canAct({ wounds }: Vitals): boolean {
  return wounds < INCAPACITATED;
}

/** In pips. None of these touch damage or resistance. */
export function penalties(
  { wounds, stunned }: Vitals,
  actions: number,
): Record<"wounds" | "stunned" | "actions", number> {
  const less = (dice: number): number => 0 - dice * DIE;
  return { wounds: less(Math.min(wounds, 2)), stunned: less(Number(stunned !== null)), actions: less(actions - 1) };
}

/** What an action ends. Outside a combat no turns or rounds pass, so it ends what they would (ours). */
export function endedByAction(inCombat: boolean): (Timed | Flag)[] {
  return inCombat ? ["stymied", "untrained", "setback", "up"] : [...TIMED, "broken", "playersCall"];
}

export function holds(vitals: Vitals, mark: Timed | Flag): boolean {
  return vitals[mark] !== null && vitals[mark] !== false;
}

/** Whether an action would end something. */
export function awaitsAction(vitals: Vitals, inCombat: boolean): boolean {
  return endedByAction(inCombat).some((mark) => holds(vitals, mark));
}
