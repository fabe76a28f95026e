/** The middle of each band of difficulty numbers; Heroic has only a start. */
export const DIFFICULTIES = { veryEasy: 3, easy: 8, moderate: 13, difficult: 18, veryDifficult: 25, heroic: 31 };

export const BANDS = ["pointBlank", "short", "medium", "long"] as const;
export type Band = (typeof BANDS)[number];

export const RANGE_DIFFICULTIES: Record<Band, number> = {
  pointBlank: DIFFICULTIES.veryEasy,
  short: DIFFICULTIES.easy,
  medium: DIFFICULTIES.moderate,
  long: DIFFICULTIES.difficult,
};

export const SHOCK_DIFFICULTY = DIFFICULTIES.moderate;

/** A distance exactly on a limit is in that band. Null past the last. */
export function rangeBand(metres: number, limits: Record<Band, number>): Band | null {
  return BANDS.find((band) => metres <= limits[band]) ?? null;
}

/** By wound level. Null where there is nothing to treat, or no use in it. */
export function firstAidDifficulty(wounds: number): number | null {
  const { easy, moderate, difficult } = DIFFICULTIES;
  return [null, easy, easy, moderate, difficult][wounds] ?? null;
}
