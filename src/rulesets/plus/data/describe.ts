import { signed, t } from "../../../core/foundry/i18n";
import { notation } from "../rules/pool";
import type { Rating } from "../rules/skills";

/** Such as "3d6+1d3", "2d6 +1" or "5d6, bonus 3d6". */
export function ratingText({ regular, bonus, plus = 0 }: Rating & { plus?: number }): string {
  const dice = plus ? `${notation(regular)} ${signed(plus)}` : notation(regular);
  return bonus ? t("MBEZ.Plus.WithBonus", { dice, bonus: notation(bonus) }) : dice;
}
