export const DIFFICULTIES = {
  routine: 0,
  nearlyRoutine: 2,
  veryEasy: 3,
  easy: 5,
  average: 8,
  complicated: 10,
  difficult: 12,
  hard: 13,
  veryHard: 15,
  extremelyHard: 18,
  incredible: 22,
  nearlyImpossible: 25,
} as const;

/** Ruling 9. */
export const DEFAULT_DN = DIFFICULTIES.average;

/** How far a circumstance moves the DN, either way. */
export const DN_MODIFIERS = { slight: 1, significant: 3, decisive: 5, overwhelming: 7, total: 10 } as const;
