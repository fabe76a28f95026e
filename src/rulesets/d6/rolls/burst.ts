/** A burst's inputs in the attack dialog. */
import type { FormValues } from "../../../core/forms/form-values";
import { Refusal } from "../../../core/foundry/refusal";
import type { Part } from "../../../core/rules/parts";
import { metresBetween } from "../../../core/world/tokens";
import type { Attack } from "../data/attacks";
import { partsOf } from "../data/pools";
import { autofireModifier, BURST_SHOTS, TRIPOD_PENALTIES } from "../rules/fire";

/** In metres. */
const WIDEST_ARC = 100;

export interface BurstSetup {
  shots: number;
  arc: number;
  mounted: boolean;
}

/** The started metres between the two targets that stand furthest apart. */
function spanOf(targets: TokenDocument.Implementation[]): number {
  return Math.ceil(Math.max(0, ...targets.flatMap((one) => targets.map((other) => metresBetween(one, other) ?? 0))));
}

/** The longest burst, across all the targets. */
export function usualBurst({ mounted }: Attack, targets: TokenDocument.Implementation[]): BurstSetup {
  return { shots: BURST_SHOTS.most, arc: Math.max(1, spanOf(targets)), mounted };
}

export function tooNarrow(arc: number, targets: TokenDocument.Implementation[]): Refusal[] {
  const metres = spanOf(targets);
  return arc < metres ? [new Refusal("MBEZ.D6.Refusal.NarrowArc", { metres })] : [];
}

export function readBurst(usual: BurstSetup, values: FormValues): BurstSetup {
  const shots = values.integer("shots", usual.shots);
  // A started metre counts, so this one number is not rounded to the nearest.
  const arc = Math.ceil(Number(values.text("arc") || usual.arc));
  if (shots < BURST_SHOTS.least || shots > BURST_SHOTS.most) throw new Refusal("MBEZ.D6.Refusal.Shots", BURST_SHOTS);
  if (!(arc >= 0 && arc <= WIDEST_ARC)) throw new Refusal("MBEZ.D6.Refusal.Arc", { limit: WIDEST_ARC });
  return { shots, arc, mounted: values.has("mounted") ? values.checked("mounted") : usual.mounted };
}

export function burstParts(attack: Attack, burst: BurstSetup, reactions: number): Record<"hit" | "damage", Part[]> {
  const autofire = autofireModifier({ ...burst, reactions });
  const { hit, damage } = TRIPOD_PENALTIES[burst.mounted ? "" : attack.tripod];
  return { hit: partsOf({ autofire, tripod: hit }), damage: partsOf({ autofire, tripod: damage }) };
}
