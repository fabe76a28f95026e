import { outcomeOf, type Side } from "../rules/contest";
import { earnsMark } from "../rules/improvement";
import type { RollCard } from "./schemas";

export function markEarned(card: RollCard, side: Side): boolean {
  return earnsMark(card[side]?.learning ?? "", outcomeOf(card, side).grade);
}
