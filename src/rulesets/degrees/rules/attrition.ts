import type { PoolKind } from "./pools";
import { type Extreme, extremeOf, type Thrown } from "./throw";

const ATTRITION: Partial<Record<string, Record<Extreme, PoolKind | "death">>> = {
  pain: { perfect: "injury", botch: "confusion" },
  fatigue: { perfect: "injury", botch: "confusion" },
  confusion: { perfect: "injury", botch: "confusion" },
  injury: { perfect: "disease", botch: "pain" },
  disease: { perfect: "permanent", botch: "injury" },
  permanent: { perfect: "death", botch: "disease" },
};

/** What a negative pool's dice turn it into, or null when it stays as it is (ruling 10). */
export function attritionOf(kind: string, dice: Thrown, fatality: boolean): PoolKind | "death" | null {
  const extreme = extremeOf([dice]);
  const next = extreme && ATTRITION[kind]?.[extreme];
  return !next || next === kind || (next === "death" && !fatality) ? null : next;
}
