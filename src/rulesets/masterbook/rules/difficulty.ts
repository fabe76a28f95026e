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
