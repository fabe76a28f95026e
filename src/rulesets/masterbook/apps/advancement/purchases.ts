/** What a character's owner does with Life Points between adventures. */
import { ask, type Question } from "../../../../core/apps/form-dialog";
import type { FormValues } from "../../../../core/apps/form-values";
import { counted, t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/refusal";
import { same } from "../../../../core/rules/same";
import { type CharacterModel, requireOwnCharacter } from "../../data/character";
import { allSkills, labelOf } from "../../data/skills";
import { ATTRIBUTES } from "../../rules/attributes";
import { type Dealing, exchange, priceOf, raise, refund } from "../../rules/dealings";
import { type LedgerEntry, skillPointsIn } from "../../rules/ledger";
import { MAX_LIFE_POINTS } from "../../rules/vitals";
import { accountOf, granted, standingOf, storedRating, transact } from "./account";
import { entryText, mayRefund } from "./ledger-view";

function receipt(model: CharacterModel, { entries, lifePoints }: Dealing): object {
  const points = (count: number): string => counted("MBEZ.Ledger.SkillPointCount", count);
  const line = (entry: LedgerEntry): string =>
    entry.subject
      ? t("MBEZ.Raise.For", { raise: entryText(entry), price: points(-entry.skillPoints) })
      : entryText(entry);
  const left = {
    life: counted("MBEZ.LifePoint.Count", lifePoints),
    skill: points(skillPointsIn({ ...model.ledger, ...entries })),
  };
  return { lines: [...Object.values(entries).map(line), t("MBEZ.Raise.Leaves", left)] };
}

/** Shows what a purchase comes to, and makes it only if it still comes to that when its turn to be stored arrives. */
async function askAndBuy(
  actor: Actor.Implementation,
  question: Omit<Question<unknown>, "read" | "preview">,
  decide: (model: CharacterModel, values: FormValues) => Dealing,
): Promise<void> {
  const order = await ask({
    ...question,
    read: (values) => ({ values, agreed: decide(requireOwnCharacter(actor), values) }),
    preview: {
      template: "masterbook/advancement/preview",
      context: ({ agreed }) => receipt(requireOwnCharacter(actor), agreed),
    },
  });
  if (!order) return;
  await transact(actor, (model) => {
    if (!same(decide(model, order.values), order.agreed)) throw new Refusal("MBEZ.Raise.Stale");
    return order.agreed;
  });
}

export function askAndExchange(actor: Actor.Implementation): Promise<void> {
  const question = {
    title: t("MBEZ.Roll.Title", { name: actor.name, label: t("MBEZ.Exchange.Title") }),
    template: "masterbook/advancement/exchange",
    context: {},
    submit: { label: t("MBEZ.Exchange.Submit"), icon: "fa-right-left" },
  };
  return askAndBuy(actor, question, (model, values) => {
    const count = values.integer("count");
    if (count < 1) throw new Refusal("MBEZ.Ledger.BadCount", { limit: MAX_LIFE_POINTS });
    return granted(exchange(accountOf(model), count));
  });
}

function offer(model: CharacterModel, key: string): { rating: number } & Record<string, unknown> {
  const standing = standingOf(model, key);
  const { rating } = standing;
  const denied = "denied" in raise(accountOf(model), standing);
  return { key, label: labelOf(key), rating, next: rating + 1, price: priceOf(standing), denied };
}

export function askAndRaise(actor: Actor.Implementation): Promise<void> {
  const character = requireOwnCharacter(actor);
  const skills = allSkills().flatMap(({ key, hidden }) => (hidden ? [] : offer(character, key)));
  const groups = [
    { title: t("MBEZ.Raise.Attributes"), offers: ATTRIBUTES.map((key) => offer(character, key)) },
    { title: t("MBEZ.Raise.Known"), offers: skills.filter(({ rating }) => rating > 0) },
    { title: t("MBEZ.Raise.New"), offers: skills.filter(({ rating }) => rating === 0) },
  ];
  const question = {
    title: t("MBEZ.Roll.Title", { name: actor.name, label: t("MBEZ.Raise.Title") }),
    template: "masterbook/advancement/raise",
    context: { groups: groups.filter(({ offers }) => offers.length) },
    submit: { label: t("MBEZ.Raise.Submit"), icon: "fa-arrow-up" },
    width: 720,
  };
  return askAndBuy(actor, question, (model, values) => {
    const key = values.text("subject");
    if (!key) throw new Refusal("MBEZ.Raise.Pick");
    return granted(raise(accountOf(model), standingOf(model, key)), key);
  });
}

export async function refundEntry(actor: Actor.Implementation, id: string): Promise<void> {
  await transact(actor, (model) => {
    const entry = model.ledger[id];
    if (entry && !mayRefund(entry)) throw new Refusal("MBEZ.Refusal.GMOnly");
    return granted(
      refund(accountOf(model), id, (key) => storedRating(model, key)),
      entry?.subject,
    );
  });
}
