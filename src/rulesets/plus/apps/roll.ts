import { ask } from "../../../core/apps/form-dialog";
import { readVisibility, visibilityField } from "../../../core/apps/visibility-field";
import { postCard } from "../../../core/cards/log";
import { sendCommand } from "../../../core/commands/send";
import { t } from "../../../core/foundry/i18n";
import { chosenVisibility, type Visibility } from "../../../core/foundry/versions";
import { wholeOrNull } from "../../../core/macro-args";
import { orWarn, Refusal } from "../../../core/refusal";
import { nameOf } from "../../../core/table/actors";
import { targetedTokens } from "../../../core/table/tokens";
import { throwDice } from "../cards/actor-roll";
import { markEarned, type RollCard } from "../cards/roll-state";
import { oddsView, readSituation, situationFields } from "../cards/situation-fields";
import { type PlusCharacter, requirePlus } from "../data/character";
import { ratingText } from "../data/describe";
import { SETTINGS } from "../data/settings";
import {
  type Situation,
  type Subject,
  subjectOf,
  subjectsOf,
  termsFor,
  usualSituation,
  worldMargins,
} from "../data/terms";
import { needsWillRoll } from "../rules/age";
import { succeeds } from "../rules/check";
import { outcomeOf } from "../rules/contest";
import { MAX_POOL, stepsOf, wholeDice } from "../rules/pool";
import { readWithin } from "./read";

export interface RollOptions {
  /** Roll at once with what the dialog would have shown. */
  skipDialog?: boolean;
  /** The target number; null rolls for a total alone. Giving one makes the roll unopposed. */
  target?: number | null;
  visibility?: Visibility;
}

interface Setup {
  situation: Situation;
  target: number | null;
  opposed: boolean;
  combat: boolean;
  willFirst: boolean;
  visibility: Visibility;
}

function targetedOpponent({ parent }: PlusCharacter): PlusCharacter | null {
  const [token, second] = targetedTokens().filter(({ actor }) => actor !== parent);
  if (!token) return null;
  if (second) throw new Refusal("MBEZ.Plus.Refusal.OneOpponent");
  if (!token.actor) throw new Refusal("MBEZ.Refusal.NoActor", { name: token.name });
  return requirePlus(token.actor);
}

/** A first guess for the odds: the opponent's best weapon if the user may read their sheet, else an equal. */
function likelyDice(subject: Subject, opponent: PlusCharacter | null): number {
  const known = subject.weapon && opponent?.parent.testUserPermission(game.user, "OBSERVER");
  const weapons = known && opponent ? subjectsOf(opponent).filter(({ weapon }) => weapon) : [];
  return Math.max(...(weapons.length ? weapons : [subject]).map(({ regular, bonus }) => wholeDice(regular + bonus)));
}

function askSetup(
  character: PlusCharacter,
  subject: Subject,
  usual: Setup,
  opponent: PlusCharacter | null,
): Promise<Setup | null> {
  return ask({
    title: t("MBEZ.Roll.Title", { name: nameOf(character.parent), label: subject.label }),
    template: "plus/apps/roll",
    context: {
      ...usual,
      summary: `${subject.label} ${ratingText(subject)}`,
      opponent: opponent && nameOf(opponent.parent),
      theirDice: likelyDice(subject, opponent),
      situation: situationFields(character, usual.situation.challenges, subject.bonus > 0),
      visibility: visibilityField(usual.visibility),
    },
    submit: { label: t("MBEZ.Roll.Roll"), icon: "fa-dice" },
    read(values) {
      const situation = readSituation(values, character);
      const opposed = values.text("against") === "roll";
      return {
        situation,
        opposed,
        terms: termsFor(character, subject, situation),
        theirDice: opposed ? readWithin(values, "theirDice", t("MBEZ.Plus.Roll.TheirDice"), 1, MAX_POOL) : 0,
        target: opposed ? null : values.optionalInteger("target"),
        combat: values.checked("combat"),
        willFirst: values.checked("willFirst"),
        visibility: readVisibility(values),
      };
    },
    preview: {
      template: "core/apps/odds",
      context({ terms, opposed, target, theirDice }) {
        const against = opposed || target !== null ? { number: target ?? 0, opposed, steps: stepsOf(theirDice) } : null;
        return oddsView(terms, against, worldMargins(), SETTINGS.fate.get());
      },
    },
  });
}

async function post(
  character: PlusCharacter,
  subject: Subject,
  { situation, target, opposed, combat, visibility }: Setup,
  opponent?: Actor.Implementation,
): Promise<{ card: RollCard; message: ChatMessage.Implementation }> {
  const { roll, thrown } = await throwDice(character, subject, situation, visibility !== "blind");
  const card: RollCard = {
    roll,
    opposed,
    opponent: opposed && opponent ? { actor: opponent.uuid, name: nameOf(opponent) } : { actor: "", name: "" },
    answer: null,
    target: opposed ? null : target,
    combat,
    margins: worldMargins(),
    offersFate: SETTINGS.fate.get(),
    secret: visibility !== "public",
  };
  const summary = t("MBEZ.Roll.Summary", { label: subject.label });
  const message = await postCard({
    type: "plusRoll",
    card,
    summary,
    actor: character.parent,
    rolls: [thrown],
    visibility,
  });
  if (!card.secret && markEarned(card, "roll")) await orWarn(() => sendCommand(message, "mark", { side: "roll" }));
  return { card, message };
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
  const { card } = await post(character, will, first);
  if (setup.visibility === "blind" || succeeds(outcomeOf(card, "roll").grade)) return;
  throw new Refusal("MBEZ.Plus.Refusal.WillFailed", { name: nameOf(character.parent) });
}

/** Rolls a characteristic or a skill, by key or by name. Gives its card, or null if the user closed the dialog. */
export async function roll(
  actor: Actor.Implementation,
  name: string,
  options: RollOptions = {},
): Promise<ChatMessage.Implementation | null> {
  if (!actor.isOwner) throw new Refusal("MBEZ.Refusal.NotYours");
  const character = requirePlus(actor);
  const subject = subjectOf(character, name);
  const { skipDialog, target = SETTINGS.target.get(), visibility = chosenVisibility() } = options;
  wholeOrNull(target, "options.target");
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
  return (await post(character, subject, setup, opponent?.parent)).message;
}
