/** The questions that a roll card's buttons ask. */
import { choose } from "../../../../core/apps/choose";
import type { Args, Request } from "../../../../core/cards/card-kind";
import { t } from "../../../../core/foundry/i18n";
import { outcomeOf, type RollCard, winnerOf } from "../../cards/roll-state";
import { outcomeView } from "../../cards/roll-view";
import { diceText, kindName } from "../../data/labels";
import { rulesInForce } from "../../data/settings";
import { attachmentGain, poolFromDegree } from "../../rules/adjudication";
import { MAX_MODIFIER } from "../../rules/catalogue";
import { conditionKinds } from "../../rules/pools";
import {
  askFields,
  degreeField,
  type FormField,
  numberField,
  pairs,
  readName,
  readNumber,
  selectField,
  textField,
  tickField,
} from "../fields";
import { recipients } from "./recipients";

export { contest } from "./contest";

type Asked = Request<RollCard>;

const APPLY = (): { label: string; icon: string } => ({ label: t("MBEZ.Common.Apply"), icon: "fa-check" });

export async function raise({ card }: Asked): Promise<Args | null> {
  const choices = card.raisable.map(({ key, label }) => ({ label, value: { key } }));
  return choose(t("MBEZ.Degrees.Card.Raise"), choices);
}

export function convert(request: Asked): Promise<Args | null> {
  const to = recipients(request, { winnerToo: true });
  return askFields({
    title: t("MBEZ.Degrees.Card.Convert"),
    hint: t("MBEZ.Degrees.Card.ConvertHint", { ...poolFromDegree(outcomeOf(request.card) ?? 0) }),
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
  const { card } = request;
  const to = recipients(request, { winnerToo: false });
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

export async function adjust({ card }: Asked): Promise<Args | null> {
  const rows = card.dice.map((group, index) => ({
    group,
    counts: tickField(`counts-${index}`, `${group.label} ${diceText({ ...group, modifier: 0 })}`, group.counts),
    modifier: numberField(
      `modifier-${index}`,
      t("MBEZ.Degrees.Card.ModifierOf", { label: group.label }),
      group.modifier,
    ),
  }));
  const resultField = ({ name, result }: RollCard["allies"][number], key: string): FormField =>
    numberField(key, t("MBEZ.Degrees.Card.ResultOf", { name }), result);
  const sides = ["allies", "rivals"] as const;
  const revised = await askFields<RollCard>({
    title: t(card.diceless ? "MBEZ.Degrees.Card.Name" : "MBEZ.Adjust.Title"),
    hint: card.diceless ? "" : t("MBEZ.Adjust.Hint"),
    fields: [
      degreeField(t(card.diceless ? "MBEZ.Degrees.Roll.Later" : "MBEZ.Degrees.Card.AsRolled"), card.named),
      ...rows.flatMap(({ counts, modifier }) => [counts, modifier]),
      ...sides.flatMap((side) => card[side].map((each, index) => resultField(each, `${side}-${index}`))),
    ],
    submit: { label: t(card.diceless ? "MBEZ.Degrees.Card.Name" : "MBEZ.Adjust.Submit"), icon: "fa-check" },
    read(values) {
      const [allies = [], rivals = []] = sides.map((side) =>
        card[side].map((each, index) => ({ ...each, result: values.integer(`${side}-${index}`, each.result) })),
      );
      const dice = rows.map(({ group, counts, modifier }) => ({
        ...group,
        counts: values.checked(counts.name),
        modifier: readNumber(values, modifier, 0, Math.max(MAX_MODIFIER, group.modifier)),
      }));
      return { ...card, named: values.optionalInteger("named"), dice, allies, rivals };
    },
    preview: { template: "core/cards/outcome", context: outcomeView },
  });
  return (
    revised && {
      named: revised.named,
      dice: revised.dice.map(({ counts, modifier }) => ({ counts, modifier })),
      contestants: [...revised.allies, ...revised.rivals].map(({ result }) => result),
    }
  );
}
