import { targetOf } from "../../../core/cards/target-tokens";
import type { FormValues } from "../../../core/forms/form-values";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { targetedTokens, tokenOf } from "../../../core/world/tokens";
import { HEALING_CARD, injuryOf, requireTreatable } from "../cards/healing-card";
import { ROLL_CARD } from "../cards/roll-card";
import type { HealingCard, RollCard } from "../cards/schemas";
import { type D6Actor, requireD6 } from "../data/actor";
import { roundOf, skillPool } from "../data/pools";
import { labelOf } from "../data/skills";
import { INTERACTIONS } from "../rules/chart";
import { DIFFICULTIES, SHOCK_DIFFICULTY } from "../rules/difficulty";
import { chanceOf } from "../rules/odds";
import { REACTIONS } from "../rules/skills";
import { carryOut } from "./carry-out";
import { tooEasy } from "./objections";
import type { OddsRow, Plan, RollOptions } from "./plan";
import { difficultyField } from "./roll-dialog";
import { rollInteraction } from "./roll-interaction";

type Posted = Promise<ChatMessage.Implementation | null>;

function successOdds({ roll, difficulty }: RollCard): OddsRow[] {
  if (difficulty === null) return [];
  return [{ label: t("MBEZ.D6.Odds.Success", { difficulty }), chance: (points) => chanceOf(roll, difficulty, points) }];
}

function plainPlan(actor: D6Actor, key: string, difficulty: number | null): Plan<RollCard> {
  const chosen = (values: FormValues): number | null =>
    values.has("difficulty") ? values.optionalInteger("difficulty") : difficulty;
  return {
    type: "d6Roll",
    cardKind: ROLL_CARD,
    key,
    title: labelOf(key),
    img: "",
    kind: REACTIONS.includes(key) ? "reaction" : "action",
    used: 1,
    fields: { difficulties: [difficultyField(difficulty)], mayBeFree: true },
    build: (terms, values) => ({ roll: skillPool(actor, key, terms), difficulty: chosen(values) }),
    odds: successOdds,
  };
}

/** What a click on a skill or attribute does. With a token targeted, an interaction or First Aid is aimed at it. */
export async function rollSkill(actor: D6Actor, key: string, options: RollOptions = {}): Posted {
  const { targets = targetedTokens(), difficulty = DIFFICULTIES.moderate } = options;
  const interaction = INTERACTIONS.find((each) => each === key);
  // In a fight the target was most likely forgotten, and the GM can add one to the card.
  const opposed = targets.length > 0 || (roundOf(actor) !== "" && options.difficulty === undefined);
  if (interaction && opposed) return rollInteraction(actor, interaction, { ...options, targets });
  if (key === "firstAid" && targets.length) return giveFirstAid(actor, targets, options);
  return carryOut(actor, plainPlan(actor, key, difficulty), options);
}

export function resistShock(actor: D6Actor, options: RollOptions = {}): Posted {
  const fields = { difficulties: [difficultyField(SHOCK_DIFFICULTY)] };
  const plan = { ...plainPlan(actor, "strength", SHOCK_DIFFICULTY), title: t("MBEZ.D6.Shock.Title"), fields };
  const objections = ({ difficulty }: RollCard): Refusal[] => tooEasy(plan.title, difficulty ?? 0, SHOCK_DIFFICULTY);
  return carryOut(actor, { ...plan, kind: "shock", used: 0, objections }, options);
}

function giveFirstAid(actor: D6Actor, [token, another]: TokenDocument.Implementation[], options: RollOptions): Posted {
  if (!token || another) throw new Refusal("MBEZ.D6.Refusal.OnePatient");
  const { row, actor: patient } = targetOf(token);
  const { wounds } = requireD6(patient).state;
  const injury = injuryOf(requireD6(patient));
  const usual = requireTreatable(row, game.user);
  const least = options.difficulty ?? usual;

  const plain = plainPlan(actor, "firstAid", least);
  const plan: Plan<HealingCard> = {
    ...plain,
    type: "d6Healing",
    cardKind: HEALING_CARD,
    fields: { difficulties: [difficultyField(least)] },
    objections: ({ difficulty }) => tooEasy(row.name, difficulty ?? 0, least),
    build: (terms, values) => ({
      ...plain.build(terms, values),
      token: tokenOf(actor.parent)?.uuid ?? "",
      targets: [row],
      ...injury,
    }),
    note: () => t("MBEZ.D6.Healing.Patient", { name: row.name, wounds: t(`MBEZ.D6.Wounds.${wounds}`) }),
  };
  return carryOut(actor, plan, options);
}
