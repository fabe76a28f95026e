/** A roll on its way from a click to a card. */
import type { FormValues } from "../../../core/forms/form-values";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import type { Visibility } from "../../../core/foundry/versions";
import { nameOf } from "../../../core/world/actors";
import { actionsWith, requireFatePoint, roundSoFar } from "../cards/deed";
import { readDieCode } from "../cards/die-code-input";
import type { D6Kind } from "../cards/kind";
import type { D6Card, Deed } from "../cards/schemas";
import type { D6Actor } from "../data/actor";
import type { Attack } from "../data/attacks";
import { isFated, roundOf, type Terms } from "../data/pools";
import { diceIn, MAX_DICE } from "../rules/pool";
import { awaitsAction } from "../rules/vitals";
import { isAction, objectionsTo } from "./objections";

/** What a click on the sheet, or a macro, may say about a roll. */
export interface RollOptions {
  /** Roll at once with what the dialog would have shown. */
  skipDialog?: boolean;
  /** Null rolls for a total alone. */
  difficulty?: number | null;
  visibility?: Visibility;
  /** In place of the user's own targets. */
  targets?: TokenDocument.Implementation[];
}

export interface OddsRow {
  label: string;
  chance(points: number): number;
}

export interface Plan<Card extends D6Card> extends Pick<D6Card, "title" | "img">, Pick<Deed, "kind" | "used"> {
  type: string;
  cardKind: D6Kind<Card>;
  /** The key of the skill or attribute. */
  key: string;
  attack?: Attack;
  /** The dialog's own fields, for the `d6/apps/roll` template. */
  fields: object;
  /** Something is unknown, so the dialog opens even on a shift-click. */
  mustAsk?: boolean;
  /** What the rules have against this roll in particular. */
  objections?(card: Card): Refusal[];
  /** `values` is empty when the dialog was skipped. */
  build(terms: Required<Terms>, values: FormValues): Omit<Card, "title" | "img" | "round" | "time" | "deed">;
  odds(card: Card): OddsRow[];
  /** A line for the dialog. */
  note?(card: Card): string;
}

export interface Draft<Card> {
  card: Card;
  objections: Refusal[];
}

export function leastActions(actor: D6Actor, { used }: Pick<Deed, "used">): number {
  return actionsWith(roundSoFar(actor), used);
}

/** The card as the inputs would make it, with no dice rolled yet. */
export function draft<Card extends D6Card>(actor: D6Actor, plan: Plan<Card>, values: FormValues): Draft<Card> {
  const { kind, used } = values.checked("free") ? ({ kind: "free", used: 0 } as const) : plan;
  const declared = used ? Math.max(values.integer("actions", leastActions(actor, plan)), 1) : 0;
  const round = roundOf(actor);
  const paysFate = values.checked("fate") && !isFated(actor);
  if (paysFate) requireFatePoint(actor, nameOf(actor.parent), round);

  const acts = isAction({ kind });
  const modifier = {
    label: values.text("label") || t("MBEZ.D6.Part.modifier"),
    value: readDieCode(values.text("modifier")),
  };
  if (declared > MAX_DICE) throw new Refusal("MBEZ.D6.Refusal.TooManyActions", { limit: MAX_DICE });
  const built = plan.build({ isAction: acts, actions: declared || 1, fate: paysFate, modifiers: [modifier] }, values);
  const endsConditions = acts && awaitsAction(actor.state, round !== "");
  const deed = { kind, used, declared, weapon: plan.attack?.id ?? "", paysFate, endsConditions, settled: false };
  const card = { ...built, title: plan.title, img: plan.img, round, time: game.time.worldTime, deed } as Card;
  if (diceIn(card.roll) > MAX_DICE) throw new Refusal("MBEZ.D6.Refusal.TooManyDice", { limit: MAX_DICE });

  const objections = [...(plan.objections?.(card) ?? []), ...objectionsTo(actor, plan.key, deed, plan.attack)];
  if (objections[0] && !game.user.isGM) throw objections[0];
  return { card, objections };
}
