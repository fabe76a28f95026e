import type { CommandContext } from "../../../core/cards/card-kind";
import { canSee } from "../../../core/cards/rights";
import { choose } from "../../../core/forms/choose";
import { askWithTemplate } from "../../../core/forms/form-dialog";
import { t } from "../../../core/foundry/i18n";
import { labelOf, nameOf } from "../../../core/world/actors";
import type { Args } from "../../../core/world/command-args";
import { selectedTokens } from "../../../core/world/tokens";
import { requirePlus } from "../data/character";
import { ratingText } from "../data/describe";
import { subjectOf, subjectsOf, termsFor, usualSituation } from "../data/terms";
import { checkTotal, GRADES } from "../rules/check";
import { answerers, ownRoll } from "./roll-commands";
import { outcomeView } from "./roll-view";
import type { RollCard } from "./schemas";
import { oddsView, readSituation, situationFields } from "./situation-fields";

export async function askGrade(request: CommandContext<RollCard>): Promise<Args | null> {
  const { called } = ownRoll(request);
  const grades = ["" as const, ...GRADES].filter((grade) => grade !== called);
  const choices = grades.map((grade) => ({
    label: t(grade ? `MBEZ.Plus.Grade.${grade}` : "MBEZ.Odds.Plain"),
    value: { grade },
  }));
  return choose(t("MBEZ.Plus.Roll.Regrade"), choices);
}

export function askAdjustment({ card }: CommandContext<RollCard>): Promise<Args | null> {
  return askWithTemplate({
    title: t("MBEZ.Adjust.Title"),
    template: "plus/apps/adjust",
    context: card,
    submit: { label: t("MBEZ.Adjust.Submit"), icon: "fa-check" },
    read: (values) => ({
      target: values.optionalInteger("target"),
      combat: values.checked("combat"),
      roll: values.integer("roll"),
      answer: values.integer("answer"),
    }),
    preview: {
      template: "core/cards/outcome",
      context(changes) {
        const roll = { ...card.roll, adjustment: changes.roll };
        const answer = card.answer && { ...card.answer, adjustment: changes.answer };
        return outcomeView({ ...card, ...changes, roll, answer }, "roll", roll);
      },
    },
  });
}

function chooseAnswerer(request: CommandContext<RollCard>): Promise<Actor.Implementation | null> {
  const all = answerers(request);
  const selected = all.filter((actor) => selectedTokens().some((token) => token.actor === actor));
  const choices = (selected.length ? selected : all).map((actor) => ({ label: labelOf(actor), value: actor }));
  return choose(t("MBEZ.Plus.Roll.WhoOpposes"), choices);
}

export async function askAnswer(request: CommandContext<RollCard>): Promise<Args | null> {
  const { card } = request;
  const actor = await chooseAnswerer(request);
  if (!actor) return null;
  const character = requirePlus(actor);
  const subjects = subjectsOf(character);
  const seen = canSee(request);
  const weapons = subjects.filter(({ weapon }) => weapon).sort((a, b) => b.regular + b.bonus - a.regular - a.bonus);
  const likely = seen && (card.combat ? weapons[0] : subjects.find(({ label }) => label === card.roll.label));
  const against = seen ? { number: checkTotal(card.roll), opposed: true } : null;

  const answer = await askWithTemplate({
    title: t("MBEZ.Roll.Title", { name: nameOf(actor), label: t("MBEZ.Plus.Roll.Oppose") }),
    template: "plus/apps/oppose",
    context: {
      subjects: Object.fromEntries(subjects.map((each) => [each.key, `${each.label} ${ratingText(each)}`])),
      selected: likely ? likely.key : "reflexes",
      situation: situationFields(
        character,
        [],
        subjects.some(({ bonus }) => bonus > 0),
      ),
    },
    submit: { label: t("MBEZ.Roll.Roll"), icon: "fa-dice" },
    read(values) {
      const subject = subjectOf(character, values.text("key"));
      const situation = readSituation(values, character);
      // The subject is chosen here, so the challenges that name it cannot have been ticked beforehand.
      situation.challenges.push(...usualSituation(character, subject).challenges);
      return { key: subject.key, situation, terms: termsFor(character, subject, situation) };
    },
    preview: {
      template: "core/forms/odds",
      context: ({ terms }) => oddsView(terms, against, card.margins, card.offersFate),
    },
  });
  return answer && { actor: actor.uuid, key: answer.key, ...answer.situation };
}
