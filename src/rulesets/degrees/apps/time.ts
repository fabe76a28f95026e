/** The GM's ending of a scene, an act, a part or the play. */
import { postCard } from "../../../core/cards/log";
import { sendCommand } from "../../../core/commands/send";
import { numeral, t } from "../../../core/foundry/i18n";
import type { NoticeCard, NoticeRow } from "../cards/notice-card";
import { cast, degreesActor, type DegreesActor } from "../data/character";
import { degreeName, poolName } from "../data/labels";
import { ACTOR_TYPE, rulesInForce } from "../data/settings";
import { DegreeRoll } from "../dice/degree-roll";
import { BOOSTS } from "../rules/character";
import { degreeValue } from "../rules/ladder";
import { endsWith, isRolledEachAct, type Span, spansInPlay } from "../rules/pools";
import { resultOf } from "../rules/throw";
import { askFields, pairs, selectField } from "./fields";
import { noticeRow } from "./notices";
import { backgroundDice } from "./roll/roll-action";

/** Time passes on every map, and here no clock lets a token catch up later. */
function everyone(): DegreesActor[] {
  const unlinked = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter((token) => !token.actorLink && token.baseActor?.type === ACTOR_TYPE);
  return [...new Set([...cast(), ...unlinked.flatMap(({ actor }) => degreesActor(actor) ?? [])])];
}

function endingFor(actor: DegreesActor, span: Span): NoticeRow {
  const options = rulesInForce();
  const advance = options.templateMethod && !actor.isNpc && endsWith(options.advanceEvery, span);
  const lines = [
    ...actor.pools
      .filter(({ lasts }) => endsWith(lasts, span))
      .map((pool) => t("MBEZ.Degrees.Time.Ends", { pool: poolName(pool) })),
    ...BOOSTS.filter((key) => actor[key] > 0).map((key) => t(`MBEZ.Degrees.Time.${key}`, { count: actor[key] })),
    ...(actor.deposits.length ? [t("MBEZ.Degrees.Time.Pot")] : []),
    ...(advance ? [t("MBEZ.Degrees.Time.Advance")] : []),
  ];
  return noticeRow(actor, lines, lines.length ? [{ type: "end", id: foundry.utils.randomID(), span, advance }] : []);
}

/** What each of the character's Allies, Contacts and Debts, and their opposites, bring to the new act (ruling 8). */
async function backgroundRolls({ pools }: DegreesActor): Promise<string[]> {
  const lines: string[] = [];
  for (const pool of pools.filter(({ kind }) => isRolledEachAct(kind))) {
    const roll = DegreeRoll.of(backgroundDice(pool));
    await roll.evaluate({ allowInteractive: false });
    const value = degreeValue(resultOf(roll.thrown));
    const dice = roll.thrown.flatMap(({ results }) => results).join(", ");
    lines.push(
      t("MBEZ.Degrees.Time.Rolled", { pool: poolName(pool), name: degreeName(value), value: numeral(value), dice }),
    );
  }
  return lines;
}

function hasNews({ lines }: NoticeRow): boolean {
  return lines.length > 0;
}

async function end(span: Span): Promise<void> {
  const opensAct = rulesInForce().backgrounds && (span === "act" || span === "part");
  const onStage = new Set(opensAct ? cast() : []);
  const rows: NoticeRow[] = [];
  for (const actor of everyone()) {
    const row = endingFor(actor, span);
    rows.push({ ...row, lines: [...row.lines, ...(onStage.has(actor) ? await backgroundRolls(actor) : [])] });
  }
  const title = t(`MBEZ.Degrees.Time.Ended.${span}`);
  const message = await postCard<NoticeCard>({
    type: "degreesNotice",
    card: { title, rows: rows.filter(hasNews), applied: false, gmOnly: true },
    summary: title,
    visibility: "public",
  });
  await sendCommand(message, "apply");
}

let asking = false;

/** One question at a time: a scene ended twice by a double click would take the new Fatigue away again. */
export async function askAndEnd(): Promise<void> {
  if (asking) return;
  asking = true;
  try {
    const spans = spansInPlay(rulesInForce()).filter((span) => span !== "ever");
    const span = await askFields<Span>({
      title: t("MBEZ.Degrees.Time.Title"),
      hint: t("MBEZ.Degrees.Time.Hint"),
      fields: [
        selectField(
          "span",
          t("MBEZ.Degrees.Time.What"),
          pairs(spans, (key) => t(`MBEZ.Degrees.Choice.${key}`)),
        ),
      ],
      submit: { label: t("MBEZ.Degrees.Time.Submit"), icon: "fa-hourglass-end" },
      read: (values) => values.choice("span", spans, "play"),
      preview: {
        template: "degrees/cards/notice",
        context: (ended) => ({
          rows: everyone()
            .map((actor) => endingFor(actor, ended))
            .filter(hasNews),
          applied: true,
        }),
      },
    });
    if (span) await end(span);
  } finally {
    asking = false;
  }
}
