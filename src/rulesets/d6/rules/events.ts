/** What cards and the tracker do to a character's vitals. */
import type { StateRules } from "../../../core/rules/history";
import { clamp } from "../../../core/rules/parts";
import type { Injury, Result } from "./chart";
import { type Flag, FLAGS, KILLED, MAX_POINTS, type Timed, TIMED, type Vitals, woundsAfter } from "./vitals";

export type VitalsEvent =
  | { type: "hit"; injury: Injury | null }
  | { type: "results"; results: Result[] }
  | { type: "shock"; resisted: boolean }
  | { type: "firstAid"; success: boolean }
  | { type: "points"; count: number; round: string }
  | { type: "fate"; round: string }
  | { type: "acted" | "turnEnded" | "fightEnded" };

export interface Clock {
  time: number;
  roundSeconds: number;
}

function isFlag(mark: string): mark is Flag {
  return FLAGS.some((flag) => flag === mark);
}

/** A timed condition lasts this round and the next at most; being Up for a round, only this one. */
export function marked(mark: Timed | Flag, { time, roundSeconds }: Clock): Partial<Vitals> {
  return { [mark]: isFlag(mark) ? true : time + (mark === "upRound" ? 1 : 2) * roundSeconds };
}

export function unmarked(marks: readonly (Timed | Flag)[]): Partial<Vitals> {
  return Object.fromEntries(marks.map((mark) => [mark, isFlag(mark) ? false : null]));
}

function changesFrom(vitals: Vitals, event: VitalsEvent, clock: Clock): Partial<Vitals> {
  switch (event.type) {
    case "hit":
      if (event.injury === "stunned") return marked("stunned", clock);
      return event.injury ? { wounds: woundsAfter(vitals.wounds, event.injury), treated: false } : {};
    case "results":
      return event.results.reduce((changes, result) => ({ ...changes, ...marked(result, clock) }), {});
    case "shock":
      return { fatigued: false, ...(!event.resisted && marked("stunned", clock)) };
    case "firstAid":
      return event.success && vitals.wounds < KILLED ? { wounds: vitals.wounds - 1, treated: true } : {};
    case "points":
      return { characterPoints: vitals.characterPoints - event.count, pointsRound: event.round };
    case "fate":
      return { fatePoints: vitals.fatePoints - 1, fateRound: event.round };
    case "acted":
      return unmarked(["stymied", "untrained", "setback", "up"]);
    // Up is earned during one's own turn, so it must outlast that turn.
    case "turnEnded":
      return unmarked(["stymied", "untrained", "setback"]);
    case "fightEnded":
      return unmarked([...TIMED, "broken", "playersCall"]);
  }
}

function limit(vitals: Vitals): Vitals {
  return {
    ...vitals,
    wounds: clamp(vitals.wounds, 0, KILLED),
    characterPoints: clamp(vitals.characterPoints, 0, MAX_POINTS),
    fatePoints: clamp(vitals.fatePoints, 0, MAX_POINTS),
  };
}

export function vitalsRules(roundSeconds: number): StateRules<Vitals, VitalsEvent> {
  return {
    apply: (vitals, event, { time }) => limit({ ...vitals, ...changesFrom(vitals, event, { time, roundSeconds }) }),
    elapse: (vitals, { time }) => ({ ...vitals, ...unmarked(TIMED.filter((mark) => (vitals[mark] ?? time) <= time)) }),
    isCounter: (key) => ["wounds", "characterPoints", "fatePoints"].includes(key),
    limit,
  };
}
