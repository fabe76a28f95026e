import { type Chart, lookUp, requireWhole } from "../../../../core/rules/chart";

export const GAITS = ["run", "swim", "climb", "jump"] as const;
export type Gait = (typeof GAITS)[number];

/** Metres a round. */
export type Movement = Record<Gait, number>;

// prettier-ignore
export const MOVEMENT_CHARTS: Record<"run" | "swim" | "climb", Record<"prowess" | "brawn", Chart<number>>> = {
  run:   { prowess: [[5, 4], [7, 6], [9, 8], [11, 10], [13, 12]], brawn: [[5, 2], [9, 4], [13, 6]] },
  swim:  { prowess: [[5, 2], [8, 4], [11, 6], [13, 8]],           brawn: [[7, 2], [9, 4], [13, 6]] },
  climb: { prowess: [[9, 2], [13, 4]],                            brawn: [[9, 2], [13, 4]] },
};

/** What Prowess and what Brawn give to a rate, with the charts' footnotes. */
export function movementShares(gait: Gait, prowess: number, brawn: number): { prowess: number; brawn: number } {
  const chart = MOVEMENT_CHARTS[gait === "jump" ? "climb" : gait];
  const shares = { prowess: lookUp(chart.prowess, prowess), brawn: lookUp(chart.brawn, brawn) };
  if (gait === "run" || gait === "swim") {
    if (prowess >= 12) shares.brawn = Math.min(shares.brawn, 4);
  } else if (prowess >= 10 && brawn >= 12) shares.prowess += 2;
  return shares;
}

export function movement({ prowess, brawn }: { prowess: number; brawn: number }): Movement {
  requireWhole({ prowess, brawn });
  const rate = (gait: Gait): number => {
    const shares = movementShares(gait, prowess, brawn);
    return shares.prowess + shares.brawn;
  };
  return { run: rate("run"), swim: rate("swim"), climb: rate("climb"), jump: rate("jump") };
}
