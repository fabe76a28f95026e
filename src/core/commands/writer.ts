/** One tab runs every command, in order: the active GM's, or with no GM online the user's own. */
import type { Args } from "../cards/card-kind";
import { cardOf } from "../cards/card-model";
import { diceOptions } from "../cards/dice-so-nice";
import { MAX_REQUEST } from "../limits";
import { Refusal } from "../refusal";
import { changedValues } from "../rules/same";
import { asRecord, asText, malformed } from "./args";
import { commit } from "./commit";
import { isLeadingTab } from "./election";
import { repairCards } from "./repair";
import { emit, listen, type Received } from "./socket";

const queue = new foundry.utils.Semaphore(1);

export function writerFor(user: User.Implementation): User.Implementation {
  return game.users.activeGM ?? user;
}

export async function writesFor(user: User.Implementation): Promise<boolean> {
  return writerFor(user).isSelf && (await isLeadingTab());
}

/** For upkeep that every client is told of and exactly one must do. The task must not wait on a command. */
export async function asActiveGM(task: () => Promise<void>): Promise<void> {
  if (!game.users.activeGM?.isSelf || !(await isLeadingTab())) return;
  await queue.add(task);
}

export function listenForCommands(): void {
  listen("command", (signal, sender) => void answer(signal, sender));
}

async function answer(signal: Received<"command">, sender: User.Implementation): Promise<void> {
  const { id } = signal;
  if (typeof id !== "string" || !(await writesFor(sender))) return;
  try {
    if (JSON.stringify(signal).length > MAX_REQUEST) malformed();
    await runCommand(asText(signal.card), asText(signal.command), asRecord(signal.args), sender);
    emit("reply", { id, refusal: null });
  } catch (error) {
    const { key, values } = asRefusal(error);
    emit("reply", { id, refusal: { key, values } });
  }
}

/** A fault goes to the writer's console, and whoever asked is still told that nothing was changed. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  console.error(error);
  return new Refusal("MBEZ.Refusal.NotSaved");
}

export async function runCommand(cardId: string, name: string, args: Args, user: User.Implementation): Promise<void> {
  await queue.add(async () => {
    await repairCards(cardId);
    const model = cardOf(game.messages.get(cardId));
    if (!model) throw new Refusal("MBEZ.Refusal.CardGone");
    const { kind, state: card, parent: message } = model;
    const command = (Object.hasOwn(kind.commands, name) && kind.commands[name]) || malformed();

    const rolls: Roll[] = [];
    await command({ card, message, user, args })((roll) => rolls.push(roll));
    kind.tidy?.(card);

    const changes = changedValues(model.state, card);
    if (!Object.keys(changes).length) return;
    const id = foundry.utils.randomID();
    await commit(model, { id, card: cardId, revision: model.revision + 1, changes }, diceOptions(rolls, user));
  });
}
