import { postCard } from "../../../core/cards/log";
import { t } from "../../../core/foundry/i18n";
import { throwDice } from "../cards/actor-roll";
import type { CheckCard } from "../cards/check-card";
import type { MasterBookActor } from "../data/actor";
import { requireAwake, requireTrained, subjectOf, termsFor } from "../data/terms";
import { DEFAULT_DN } from "../rules/difficulty";
import { type RollOptions, setUpRoll } from "./roll-dialog";

/** Rolls a skill or an attribute, by key. Gives its card, or null if the user closed the dialog. */
export async function rollCheck(
  actor: MasterBookActor,
  key: string,
  options: RollOptions = {},
): Promise<ChatMessage.Implementation | null> {
  const subject = subjectOf(key);
  requireTrained(actor, subject, game.user);
  requireAwake(actor, game.user);
  const { dn = DEFAULT_DN } = options;
  const setup = await setUpRoll(actor, subject, { ...termsFor(actor, subject), dn }, options);
  if (!setup) return null;

  const { roll, dice } = await throwDice(actor, setup.terms, setup.visibility !== "blind");
  const rate = { running: actor.movement.run, swimming: actor.movement.swim }[key] ?? 0;
  return postCard<CheckCard>({
    type: "check",
    card: { title: subject.label, skill: subject.skill?.key ?? "", roll, secretDn: false, rate },
    summary: t("MBEZ.Roll.Summary", { label: subject.label }),
    actor: actor.parent,
    rolls: [dice],
    visibility: setup.visibility,
  });
}
