import { choices } from "../../../core/forms/context-helpers";
import { askWithTemplate } from "../../../core/forms/form-dialog";
import type { FormValues } from "../../../core/forms/form-values";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { update } from "../../../core/foundry/types";
import { type Args, asInteger, asList, asOneOf, asRecord, asText, ownedActor } from "../../../core/world/command-args";
import { requirePlus } from "../data/character";
import { inRange } from "../rolls/read";
import { type Challenge, CHALLENGE_DICE, CHALLENGE_TYPES, MAX_CHALLENGE_DICE, penaltyDice } from "../rules/challenges";
import { mergedChallenges } from "../rules/edits";
import { changeChallenges } from "./tasks";

/** Each takes at least a die, so there can be no more than this. */
const ROWS = [...Array(MAX_CHALLENGE_DICE).keys()];

/** For the `plus/apps/challenges` partial. */
export function challengeFields(challenges: readonly Challenge[]): object {
  const types = choices(CHALLENGE_TYPES, (type) => {
    const dice = [...new Set(CHALLENGE_DICE[type])].join("–");
    return `${t(`MBEZ.Plus.Challenge.${type}`)}, ${dice}d6`;
  });
  return {
    types: { "": t("MBEZ.Plus.Challenges.None"), ...types },
    rows: ROWS.map((index) => ({ type: "", ...challenges[index], hidden: index > challenges.length })),
  };
}

export function readChallenges(values: FormValues): Challenge[] {
  return ROWS.filter((index) => values.text(`challenge.${index}.type`)).map((index) => {
    const type = values.choice(`challenge.${index}.type`, CHALLENGE_TYPES, "other");
    const dice = values.integer(`challenge.${index}.dice`, CHALLENGE_DICE[type][0]);
    return { type, note: values.text(`challenge.${index}.note`), dice };
  });
}

export function allowedChallenges(challenges: Challenge[]): Challenge[] {
  for (const { type, dice } of challenges) {
    const [least, most] = CHALLENGE_DICE[type];
    inRange(dice, t(`MBEZ.Plus.Challenge.${type}`), least, most);
  }
  const count = penaltyDice(challenges) - MAX_CHALLENGE_DICE;
  if (count > 0) throw new Refusal("MBEZ.Plus.Refusal.Overspent", { name: t("MBEZ.Plus.Challenges.Title"), count });
  return challenges;
}

export async function editChallenges(actor: Actor.Implementation): Promise<void> {
  const before = structuredClone(requirePlus(actor).challenges);
  const after = await askWithTemplate({
    title: t("MBEZ.Plus.Challenges.Title"),
    template: "plus/apps/challenges",
    context: challengeFields(before),
    submit: { label: t("MBEZ.Plus.Save"), icon: "fa-check" },
    width: 560,
    read: (values) => allowedChallenges(readChallenges(values)),
  });
  if (after) await changeChallenges({ actor: actor.uuid, before, after });
}

function asChallenge(value: unknown): Challenge {
  const { type, note, dice } = asRecord(value);
  return { type: asOneOf(CHALLENGE_TYPES, type), note: asText(note), dice: asInteger(dice) };
}

export async function storeChallenges(args: Args, user: User.Implementation): Promise<void> {
  const actor = await ownedActor(args.actor, user);
  const [before, after] = [asList(args.before, asChallenge), asList(args.after, asChallenge)];
  const challenges = mergedChallenges({ before, after, now: requirePlus(actor).challenges });
  await update(actor, { "system.challenges": allowedChallenges(challenges) });
}
