import { postCard } from "../../../core/cards/log";
import { sendCommand } from "../../../core/cards/send";
import { FormValues } from "../../../core/forms/form-values";
import { t } from "../../../core/foundry/i18n";
import { orWarn } from "../../../core/foundry/refusal";
import { chosenVisibility } from "../../../core/foundry/versions";
import { fill } from "../cards/actor-roll";
import { hasCost } from "../cards/deed";
import type { D6Card } from "../cards/schemas";
import type { D6Actor } from "../data/actor";
import { draft, type Plan, type RollOptions } from "./plan";
import { askRoll, type Setup } from "./roll-dialog";

async function setUp<Card extends D6Card>(
  actor: D6Actor,
  plan: Plan<Card>,
  options: RollOptions,
): Promise<Setup<Card> | null> {
  const { skipDialog, visibility = chosenVisibility() } = options;
  const quick = skipDialog && !plan.mustAsk ? draft(actor, plan, new FormValues({})) : null;
  // The GM should see an objection before overruling it.
  return quick && !quick.objections.length ? { ...quick, visibility } : askRoll(actor, plan, visibility);
}

/** Asks, rolls and posts. Gives the card, or null if the user closed the dialog. */
export async function carryOut<Card extends D6Card>(
  actor: D6Actor,
  plan: Plan<Card>,
  options: RollOptions,
): Promise<ChatMessage.Implementation | null> {
  const setup = await setUp(actor, plan, options);
  if (!setup) return null;
  const { card, visibility } = setup;
  const rolls: Roll[] = [];
  const keep = (roll: Roll): void => void rolls.push(roll);
  await fill(card.roll, keep, visibility !== "blind");
  await plan.cardKind.rollMissing(card, keep);

  // Foundry draws a "???" for each of a secret message's rolls, and their number would tell a hit from a miss.
  if (visibility !== "public") rolls.length = 1;
  const summary = t("MBEZ.Roll.Summary", { label: plan.title });
  const message = await postCard({ type: plan.type, card, summary, actor: actor.parent, rolls, visibility });
  // Should this fail, the card says what is owed and keeps a button for it.
  const waitsForGM = card.deed.kind === "shock" && !message.isContentVisible;
  if (hasCost(card.deed) && !waitsForGM) await orWarn(() => sendCommand(message, "settle"));
  return message;
}
