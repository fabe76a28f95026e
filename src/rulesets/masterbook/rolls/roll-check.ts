import { postCard } from "../../../core/cards/log";
import { named } from "../../../core/cards/named";
import { actorAt } from "../../../core/data/actor-model";
import { t } from "../../../core/foundry/i18n";
import { targetedTokens } from "../../../core/world/tokens";
import { throwDice } from "../cards/actor-roll";
import type { CheckCard } from "../cards/check-card";
import { hidesDn } from "../cards/secrets";
import type { MasterBookActor } from "../data/actor";
import { requireAwake, requireTrained, subjectOf, termsFor } from "../data/terms";
import { circumstancesOf } from "./circumstances";
import { type RollOptions, setUpRoll } from "./roll-dialog";

export interface CheckOptions extends RollOptions {
  /** In place of the skill's or the attribute's name. */
  title?: string;
  /** In place of the user's own targets, for a skill that is opposed. */
  targets?: TokenDocument.Implementation[];
  /** The given `dn` is the GM's, and the secrets setting hides it. */
  secretDn?: boolean;
}

/** Rolls a skill or an attribute, by key. Gives its card, or null if the user closed the dialog. */
export async function rollCheck(
  actor: MasterBookActor,
  key: string,
  options: CheckOptions = {},
): Promise<ChatMessage.Implementation | null> {
  const subject = subjectOf(key);
  requireTrained(actor, subject, game.user);
  requireAwake(actor, game.user);
  const { title = subject.label, targets = targetedTokens() } = options;
  const dnGiven = options.dn !== undefined;
  const { opponents, difficulties, offered, hint, dn: usualDn } = circumstancesOf(actor, key, dnGiven ? [] : targets);
  const { dn = usualDn, secretDn = false } = options;
  const terms = { ...termsFor(actor, subject), dn, secretDn, dnFrom: opponents };

  const setup = await setUpRoll(actor, { ...subject, label: title }, terms, options, {
    difficulties: [...opponents, ...difficulties],
    offered,
    hint: dnGiven ? "" : hint,
  });
  if (!setup) return null;

  // Everyone targeted is faced, unless the user picked a DN that only some of them set.
  const { dn: picked } = setup.terms;
  const faced = opponents.filter(({ value }) => picked === usualDn || value === picked || hidesDn(terms));
  const dnFrom = faced.map(({ actor: uuid, name, npc }) => {
    const found = actorAt(uuid);
    return { ...(found && named(found)), actor: uuid, name, npc };
  });
  const { roll, dice } = await throwDice(actor, { ...setup.terms, dnFrom }, setup.visibility !== "blind");
  const rate = { running: actor.movement.run, swimming: actor.movement.swim }[key] ?? 0;
  return postCard<CheckCard>({
    type: "check",
    card: { title, skill: subject.skill?.key ?? "", roll, rate },
    summary: t("MBEZ.Roll.Summary", { label: title }),
    actor: actor.parent,
    rolls: [dice],
    visibility: setup.visibility,
  });
}
