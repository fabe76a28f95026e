import { postCard } from "../../../core/cards/log";
import { named } from "../../../core/cards/named";
import { sendCommand } from "../../../core/cards/send";
import { askWithTemplate } from "../../../core/forms/form-dialog";
import { counted, t } from "../../../core/foundry/i18n";
import { chosenVisibility } from "../../../core/foundry/versions";
import { growthOf, requireReady } from "../cards/growth";
import type { ImprovementCard } from "../cards/schemas";
import { type PlusCharacter, requirePlus, requireSkill } from "../data/character";
import { SETTINGS } from "../data/settings";
import { PlusRoll } from "../dice/plus-roll";
import { readWithin } from "../rolls/read";
import { governing, type Way } from "../rules/improvement";
import { improvementOdds } from "../rules/odds";
import { MAX_DICE, notation, stepsOf, totalOf } from "../rules/pool";
import { tallyOf } from "../rules/progress";
import type { Skill } from "../rules/skills";

const MAX_PERIODS = 99;

/** A blind card waits for the GM, since the sheet would show how it went. */
async function postAndApply(
  actor: Actor.Implementation,
  skill: Skill,
  parts: Partial<ImprovementCard>,
  rolls: Roll[],
): Promise<void> {
  const visibility = chosenVisibility();
  const card = { ...named(actor), skill: skill.id, label: skill.name, ...parts };
  const summary = t(parts.lesson ? "MBEZ.Plus.Study.Title" : "MBEZ.Plus.Improve.Title", { label: skill.name });
  const message = await postCard({ type: "plusImprovement", card, summary, actor, rolls, visibility });
  if (message.isContentVisible) await sendCommand(message, "apply");
}

function askDice(character: PlusCharacter, skill: Skill, way: Way): Promise<number | null> {
  const marks = character.tally(tallyOf(way), skill.id);
  const key = governing(skill);
  const isStudy = way === "study";
  const dice = isStudy ? (skill.difficulty ?? SETTINGS.studyDice.get()) : character.dice[key];
  const source = t(isStudy ? "MBEZ.Plus.Skill.Difficulty" : `MBEZ.Plus.Characteristic.${key}`);
  return askWithTemplate({
    title: t("MBEZ.Plus.Improve.Title", { label: skill.name }),
    template: "plus/apps/improve",
    context: {
      dice,
      source,
      marks: counted("MBEZ.Plus.Marks", marks),
      days: counted("MBEZ.Plus.Days", SETTINGS.studyDays.get()),
      way,
      setsDice: isStudy && game.user.isGM,
    },
    submit: { label: t("MBEZ.Roll.Roll"), icon: "fa-dice" },
    read: (values) => (values.has("dice") ? readWithin(values, "dice", source, 1, MAX_DICE) : dice),
    preview: {
      template: "core/forms/odds",
      context: (count) => ({
        columns: [t("MBEZ.Plus.Roll.WithFate")],
        rows: [{ label: t("MBEZ.Plus.Improve.Needed", { marks }), chances: [improvementOdds(count, marks)] }],
      }),
    },
  });
}

/** The improvement roll of any method. Its Fate Dice are rolled at once. */
export async function improve(actor: Actor.Implementation, id: string, way: Way): Promise<void> {
  const ready = (): [PlusCharacter, Skill] => {
    const character = requirePlus(actor);
    requireReady(character, requireSkill(character, id), way, game.user);
    return [character, requireSkill(character, id)];
  };
  const count = await askDice(...ready(), way);
  if (count === null) return;

  // The marks may have changed while the dialog was open.
  const [character, skill] = ready();
  const byHand = chosenVisibility() !== "blind";
  const first = PlusRoll.forPool(stepsOf(count));
  const dice = await first.throw(byHand);
  const again = PlusRoll.forFate(dice);
  const fate = (await again?.throw(byHand)) ?? [];
  const parts = {
    attempt: { way, marks: character.tally(tallyOf(way), id), dice, fate, toxic: false },
    days: SETTINGS.studyDays.get(),
    earlier: character.tally("attempts", id),
    ...growthOf(character, skill, way),
  };
  await postAndApply(actor, skill, parts, again ? [first, again] : [first]);
}

/** Method One's periods with a teacher. */
export async function study(actor: Actor.Implementation, id: string): Promise<void> {
  const character = requirePlus(actor);
  const skill = requireSkill(character, id);
  const key = governing(skill);
  const days = SETTINGS.studyDays.get();
  const offered = [
    { label: t("MBEZ.Plus.Study.Student", { name: t(`MBEZ.Plus.Characteristic.${key}`) }), dice: character.dice[key] },
    { label: t("MBEZ.Plus.Study.Teacher"), dice: SETTINGS.oracleDice.get() },
  ];
  const answer = await askWithTemplate({
    title: t("MBEZ.Plus.Study.Title", { label: skill.name }),
    template: "plus/apps/study",
    context: { offered, days: counted("MBEZ.Plus.Days", days) },
    submit: { label: t("MBEZ.Plus.Study.Submit"), icon: "fa-book-open" },
    read: (values) => ({
      periods: readWithin(values, "periods", t("MBEZ.Plus.Study.Periods"), 1, MAX_PERIODS),
      chosen: offered.filter((_, index) => values.checked(`reaction.${index}`)),
    }),
  });
  if (!answer) return;

  const rolls: Roll[] = [];
  const reactions = [];
  for (const { label, dice } of answer.chosen) {
    const steps = stepsOf(dice);
    const thrown = PlusRoll.forPool(steps);
    reactions.push({ label: `${label} ${notation(steps)}`, value: totalOf(await thrown.throw()) });
    rolls.push(thrown);
  }
  await postAndApply(actor, skill, { lesson: { periods: answer.periods, days, reactions } }, rolls);
}
