import { choose } from "../../../core/forms/choose";
import { askWithTemplate } from "../../../core/forms/form-dialog";
import type { FormValues } from "../../../core/forms/form-values";
import { readVisibility, visibilityField } from "../../../core/forms/visibility-field";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { chosenVisibility, type Visibility } from "../../../core/foundry/versions";
import { MAX_LIST } from "../../../core/rules/limits";
import { nameOf } from "../../../core/world/actors";
import { degreeField, textField } from "../cards/fields";
import { PLAIN_DIE } from "../cards/pool-text";
import { type DegreesActor, dramaPot } from "../data/character";
import { labelOf, poolName } from "../data/labels";
import { rulesInForce } from "../data/settings";
import { type Attempt, diceFor, poolDice } from "../rules/attempt";
import type { Sides } from "../rules/contest";
import type { Pool } from "../rules/pools";
import { abilityKeys, skillKeys } from "../rules/ranked";
import { attemptAt, needsAttempt, poolSources, subjectsOf } from "../rules/subjects";
import type { Group } from "../rules/throw";
import { sameWord } from "../rules/words";
import { AttemptForm } from "./attempt-form";
import { describeAttempt } from "./describe";
import { oddsView } from "./odds-view";
import { labelled, postRoll } from "./post-roll";

export interface RollOptions {
  /** Roll at once with what the dialog would have shown. */
  skipDialog?: boolean;
  /** Given, it is not asked. */
  visibility?: Visibility;
  /** The contest that the roll enters, as it stands now. It throws a `Refusal` once the roller can no longer enter. */
  enter?: () => Entrance;
}

export interface Entrance extends Sides {
  contest: string;
  opposes: boolean;
}

interface Setup {
  attempt: Attempt;
  groups: Group[];
  visibility: Visibility;
  title: string;
  named: number | null;
}

type Posted = Promise<ChatMessage.Implementation | null>;

/** Gives the card, or null if the user closed the dialog. */
export async function rollAction(actor: DegreesActor, wanted: string, how: RollOptions): Posted {
  const options = rulesInForce();
  const subjects = subjectsOf(actor, options);
  const named = (key: string): boolean => sameWord(labelOf(actor, options, key), wanted);
  const subject = subjects.find((key) => key === wanted) ?? subjects.find(named);
  if (!subject) throw new Refusal("MBEZ.Refusal.NoSuchSkill", { name: wanted });

  // Specialties belong to skills, so a click on an ability first asks which skill goes with it.
  const asksSkill = !how.skipDialog && skillKeys(options).length > 0 && abilityKeys(options).includes(subject);
  const skills = poolSources(actor, options).map((value) => ({ label: labelOf(actor, options, value), value }));
  const lead = asksSkill ? await choose(t("MBEZ.Degrees.Roll.Skill"), skills) : subject;
  if (!lead) return null;
  const start = { ...attemptAt(actor, options, lead), ...(asksSkill && { abilities: [subject] }) };
  return attempt(actor, start, labelOf(actor, options, lead), "action", how);
}

export function rollNeeds(actor: DegreesActor, purpose: "needs" | "addiction", how: RollOptions): Posted {
  const start = needsAttempt(actor, rulesInForce(), purpose);
  return attempt(actor, start, t(`MBEZ.Degrees.Rule.${purpose}.name`), purpose, how);
}

/** A background rolled by itself bears wholly on its own matter. */
export function backgroundDice(pool: Pool): Group[] {
  return [poolDice(pool, rulesInForce(), PLAIN_DIE, "exact")].filter(({ count }) => count > 0);
}

export function rollBackground(actor: DegreesActor, pool: Pool): Posted {
  return postRoll(actor, backgroundDice(pool), { title: poolName(pool), purpose: "background" }, chosenVisibility());
}

async function attempt(
  actor: DegreesActor,
  start: Attempt,
  title: string,
  purpose: "action" | "needs" | "addiction",
  { skipDialog, visibility, enter }: RollOptions,
): Posted {
  const options = rulesInForce();
  const sides = enter?.() ?? { allies: [], rivals: [] };
  const form = new AttemptForm(actor, options, start);
  const setUp = (attempt: Attempt): Setup => {
    const groups = options.dice ? diceFor(actor, options, attempt, dramaPot()) : [];
    if (groups.length > MAX_LIST) throw new Refusal("MBEZ.Degrees.Refusal.TooManyPools", { limit: MAX_LIST });
    return { attempt, groups, title, named: null, visibility: visibility ?? chosenVisibility() };
  };
  const read = (values: FormValues): Setup => ({
    ...setUp(form.read(values)),
    title: values.text("deed") || title,
    named: values.optionalInteger("named"),
    visibility: visibility ?? readVisibility(values),
  });
  const diceless = [
    { ...textField("deed", t("MBEZ.Degrees.Roll.Deed")), autofocus: true },
    ...(game.user.isGM ? [degreeField(t("MBEZ.Degrees.Roll.Later"), null)] : []),
  ];

  const setup = skipDialog
    ? setUp(start)
    : await askWithTemplate<Setup>({
        title: t("MBEZ.Roll.Title", { name: nameOf(actor.parent), label: title }),
        template: "degrees/apps/roll",
        context: {
          ...(options.dice ? form.context : { fields: diceless }),
          visibility: !visibility && visibilityField(),
        },
        submit: options.dice
          ? { label: t("MBEZ.Roll.Roll"), icon: "fa-dice" }
          : { label: t("MBEZ.Degrees.Roll.Attempt"), icon: "fa-comment" },
        width: 460,
        read,
        preview: options.dice
          ? { template: "degrees/apps/preview", context: ({ groups }) => oddsView(labelled(actor, groups), sides) }
          : undefined,
      });
  if (!setup) return null;
  const described = options.dice ? describeAttempt(actor, options, setup.attempt, setup.groups) : { diceless: true };
  const details = { ...described, ...enter?.(), purpose, title: setup.title, named: setup.named };
  // A player's answer to an open roll counts only where the GM can see it.
  const needsGM = enter && !visibility && setup.visibility === "self" && !game.user.isGM;
  return postRoll(actor, setup.groups, details, needsGM ? "gm" : setup.visibility);
}
