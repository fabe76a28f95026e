/** What a character's owner does with Life Points between adventures. */
import { askWithTemplate, type TemplateQuestion } from "../../../../core/forms/form-dialog";
import type { FormValues } from "../../../../core/forms/form-values";
import { counted, t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { type CharacterModel, requireOwnCharacter } from "../../data/character";
import { allSkills, labelOf } from "../../data/skills";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { type LedgerEntry, skillPointsIn } from "../../rules/character/ledger";
import { exchange, priceOf, type Purchase, quoteOf, raise } from "../../rules/character/purchases";
import { MAX_LIFE_POINTS } from "../../rules/combat/vitals";
import { accountOf, granted, standingOf } from "./account";
import { entryText } from "./ledger-view";
import { orderExchange, orderRaise, orderRefund } from "./orders";

function receipt(model: CharacterModel, { entries, lifePoints }: Purchase): object {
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

/** Shows what a purchase comes to, and gives it as the user agreed to it. */
function askToBuy(
  actor: Actor.Implementation,
  question: Omit<TemplateQuestion<unknown>, "read" | "preview">,
  decide: (model: CharacterModel, values: FormValues) => Purchase,
): Promise<Purchase | null> {
  return askWithTemplate({
    ...question,
    read: (values) => decide(requireOwnCharacter(actor), values),
    preview: {
      template: "masterbook/advancement/preview",
      context: (dealing) => receipt(requireOwnCharacter(actor), dealing),
    },
  });
}

export async function askAndExchange(actor: Actor.Implementation): Promise<void> {
  const question = {
    title: t("MBEZ.Roll.Title", { name: actor.name, label: t("MBEZ.Exchange.Title") }),
    template: "masterbook/advancement/exchange",
    context: {},
    submit: { label: t("MBEZ.Exchange.Submit"), icon: "fa-right-left" },
  };
  const agreed = await askToBuy(actor, question, (model, values) => {
    const count = values.integer("count");
    if (count < 1) throw new Refusal("MBEZ.Ledger.BadCount", { limit: MAX_LIFE_POINTS });
    return granted(exchange(accountOf(model), count));
  });
  if (agreed) await orderExchange({ actor: actor.uuid, count: quoteOf(agreed).lifePoints });
}

function offer(model: CharacterModel, key: string): { rating: number } & Record<string, unknown> {
  const standing = standingOf(model, key);
  const { rating } = standing;
  const denied = "denied" in raise(accountOf(model), standing);
  return { key, label: labelOf(key), rating, next: rating + 1, price: priceOf(standing), denied };
}

export async function askAndRaise(actor: Actor.Implementation): Promise<void> {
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
  const agreed = await askToBuy(actor, question, (model, values) => {
    const key = values.text("subject");
    if (!key) throw new Refusal("MBEZ.Raise.Pick");
    return granted(raise(accountOf(model), standingOf(model, key)), key);
  });
  if (agreed?.rating) await orderRaise({ actor: actor.uuid, key: agreed.rating.key, quote: quoteOf(agreed) });
}

export function refundEntry(actor: Actor.Implementation, entry: string): Promise<void> {
  return orderRefund({ actor: actor.uuid, entry });
}
