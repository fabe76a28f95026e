import { Refusal } from "../../../core/foundry/refusal";
import { chosenVisibility, type Visibility } from "../../../core/foundry/versions";
import { nameOf } from "../../../core/world/actors";
import { targetedTokens } from "../../../core/world/tokens";
import { type PlusCharacter, requirePlus } from "../data/character";
import { SETTINGS } from "../data/settings";
import { subjectOf, usualSituation } from "../data/terms";
import { needsWillRoll } from "../rules/age";
import { succeeds } from "../rules/check";
import { outcomeOf } from "../rules/contest";
import { postRoll } from "./post-roll";
import { askSetup, type Setup } from "./roll-dialog";

export interface RollOptions {
  /** Roll at once with what the dialog would have shown. */
  skipDialog?: boolean;
  /** The target number; null rolls for a total alone. Giving one makes the roll unopposed. */
  target?: number | null;
  visibility?: Visibility;
}

function targetedOpponent({ parent }: PlusCharacter): PlusCharacter | null {
  const [token, second] = targetedTokens().filter(({ actor }) => actor !== parent);
  if (!token) return null;
  if (second) throw new Refusal("MBEZ.Plus.Refusal.OneOpponent");
  if (!token.actor) throw new Refusal("MBEZ.Refusal.NoActor", { name: token.name });
  return requirePlus(token.actor);
}

/** A blind roller must not learn how it went, so they act either way and the GM reads both cards. */
async function requireResolve(character: PlusCharacter, setup: Setup): Promise<void> {
  const will = subjectOf(character, "will");
  const first = {
    ...setup,
    situation: usualSituation(character, will),
    target: SETTINGS.willTarget.get(),
    opposed: false,
  };
  const { card } = await postRoll(character, will, first);
  if (setup.visibility === "blind" || succeeds(outcomeOf(card, "roll").grade)) return;
  throw new Refusal("MBEZ.Plus.Refusal.WillFailed", { name: nameOf(character.parent) });
}

/** Rolls a characteristic or a skill, by key or by name. Gives its card, or null if the user closed the dialog. */
export async function roll(
  actor: Actor.Implementation,
  name: string,
  options: RollOptions = {},
): Promise<ChatMessage.Implementation | null> {
  const character = requirePlus(actor);
  const subject = subjectOf(character, name);
  const { skipDialog, target = SETTINGS.target.get(), visibility = chosenVisibility() } = options;
  const mayOppose = options.target === undefined;
  const opponent = mayOppose ? targetedOpponent(character) : null;
  const usual: Setup = {
    situation: usualSituation(character, subject),
    target,
    opposed: mayOppose && (subject.weapon || opponent !== null),
    combat: subject.weapon,
    willFirst: subject.key !== "will" && needsWillRoll(character.age, character.dice.will),
    visibility,
  };
  const setup = skipDialog ? usual : await askSetup(character, subject, usual, opponent);
  if (!setup) return null;
  if (setup.willFirst) await requireResolve(character, setup);
  return (await postRoll(character, subject, setup, opponent?.parent)).message;
}
