/** The questions that a roll card's buttons ask. */
import type { CommandContext } from "../../../core/cards/card-kind";
import { actorAt } from "../../../core/data/actor-model";
import { choose } from "../../../core/forms/choose";
import { t } from "../../../core/foundry/i18n";
import type { Args } from "../../../core/world/command-args";
import { cardless, withDegree } from "../cards/contest";
import {
  askFields,
  degreeField,
  numberField,
  pairs,
  readName,
  readNumber,
  selectField,
  textField,
  tickField,
} from "../cards/fields";
import { outcomeOf, type RollCard, winnerOf } from "../cards/roll-state";
import { outcomeView, shownPlace } from "../cards/roll-view";
import { degreesActor } from "../data/character";
import { diceText, kindName } from "../data/labels";
import { rulesInForce } from "../data/settings";
import { attachmentGain, poolFromDegree } from "../rules/adjudication";
import { MAX_MODIFIER } from "../rules/catalogue";
import { canRise } from "../rules/growth";
import { conditionKinds } from "../rules/pools";
import { recipients } from "./recipients";

export { contest } from "./contest";

type Asked = CommandContext<RollCard>;

const APPLY = (): { label: string; icon: string } => ({ label: t("MBEZ.Common.Apply"), icon: "fa-check" });

export async function raise({ card }: Asked): Promise<Args | null> {
  const roller = degreesActor(actorAt(card.actor));
  const open = card.raisable.filter(({ key }) => roller && canRise(roller.stored, rulesInForce(), key));
  const choices = open.map(({ key, label }) => ({ label, value: { key } }));
  return choose(t("MBEZ.Degrees.Card.Raise"), choices);
}

/** The card with its contest as the user sees it now. */
function standing(request: Asked): RollCard {
  return withDegree(request.card, shownPlace(request)) ?? request.card;
}

export function convert(request: Asked): Promise<Args | null> {
  const card = standing(request);
  const to = recipients(request, card, { winnerToo: true });
  return askFields({
    title: t("MBEZ.Degrees.Card.Convert"),
    hint: t("MBEZ.Degrees.Card.ConvertHint", { ...poolFromDegree(outcomeOf(card) ?? 0) }),
    fields: [
      to.field,
      selectField("kind", t("MBEZ.Degrees.Field.Kind"), pairs(conditionKinds(rulesInForce()), kindName)),
      textField("where", t("MBEZ.Degrees.Field.Where")),
    ],
    submit: APPLY(),
    read: (values) => ({ ...to.at(values.integer("to")), kind: values.text("kind"), where: values.text("where") }),
  });
}

export function attach(request: Asked): Promise<Args | null> {
  const card = standing(request);
  const to = recipients(request, card, { winnerToo: false });
  const feeling = {
    ...textField("feeling", t("MBEZ.Degrees.Field.Feeling"), t("MBEZ.Degrees.Field.UsualFeeling")),
    hint: t("MBEZ.Degrees.Field.Feelings"),
  };
  return askFields({
    title: t("MBEZ.Degrees.Card.Attach"),
    hint: t("MBEZ.Degrees.Card.AttachHint", { rank: attachmentGain(outcomeOf(card) ?? 0), name: winnerOf(card).name }),
    fields: [feeling, to.field],
    submit: APPLY(),
    read: (values) => ({ ...to.at(values.integer("to")), feeling: readName(values, feeling) }),
  });
}

export async function adjust(request: Asked): Promise<Args | null> {
  const { card, message } = request;
  const rows = card.dice.map((group, index) => ({
    group,
    counts: tickField(`counts-${index}`, `${group.label} ${diceText({ ...group, modifier: 0 })}`, group.counts),
    modifier: numberField(
      `modifier-${index}`,
      t("MBEZ.Degrees.Card.ModifierOf", { label: group.label }),
      group.modifier,
    ),
  }));
  const others = cardless(request).map((each, index) => ({
    actor: each.actor,
    field: numberField(`result-${index}`, t("MBEZ.Degrees.Card.ResultOf", { name: each.name }), each.result),
  }));
  const revised = await askFields<RollCard>({
    title: t(card.diceless ? "MBEZ.Degrees.Card.Name" : "MBEZ.Adjust.Title"),
    hint: card.diceless ? "" : t("MBEZ.Adjust.Hint"),
    fields: [
      degreeField(t(card.diceless ? "MBEZ.Degrees.Roll.Later" : "MBEZ.Degrees.Card.AsRolled"), card.named),
      ...rows.flatMap(({ counts, modifier }) => [counts, modifier]),
      ...others.map(({ field }) => field),
    ],
    submit: { label: t(card.diceless ? "MBEZ.Degrees.Card.Name" : "MBEZ.Adjust.Submit"), icon: "fa-check" },
    read(values) {
      const [allies = [], rivals = []] = [card.allies, card.rivals].map((side) =>
        side.map((each) => {
          const field = others.find(({ actor }) => actor === each.actor)?.field;
          return field ? { ...each, result: values.integer(field.name, each.result) } : each;
        }),
      );
      const dice = rows.map(({ group, counts, modifier }) => ({
        ...group,
        counts: values.checked(counts.name),
        modifier: readNumber(values, modifier, 0, Math.max(MAX_MODIFIER, group.modifier)),
      }));
      return { ...card, named: values.optionalInteger("named"), dice, allies, rivals };
    },
    preview: {
      template: "core/cards/outcome",
      context: (draft) => outcomeView(draft, shownPlace({ card: draft, message })),
    },
  });
  return (
    revised && {
      named: revised.named,
      dice: revised.dice.map(({ counts, modifier }) => ({ counts, modifier })),
      contestants: cardless({ card: revised, message }).map(({ result }) => result),
    }
  );
}
