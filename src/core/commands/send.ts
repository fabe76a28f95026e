import type { Args } from "../cards/card-kind";
import type { Placeholders } from "../foundry/i18n";
import { Refusal } from "../refusal";
import { isRecord } from "../rules/same";
import { emit, listen } from "./socket";
import { asRefusal, runCommand, writerFor, writesFor } from "./writer";

const TIMEOUT_MS = 12_000;

interface Waiting {
  writer: User.Implementation;
  finish(refusal: Refusal | null): void;
}

const waiting = new Map<string, Waiting>();

/** Has the writer run one of a card's commands. Resolves when it is done, and rejects with a `Refusal` if it is not. */
export async function sendCommand(
  message: ChatMessage.Implementation,
  command: string,
  args: Args = {},
): Promise<void> {
  const card = message.id ?? "";
  if (await writesFor(game.user)) {
    return runCommand(card, command, args, game.user).catch((error: unknown) => Promise.reject(asRefusal(error)));
  }

  const id = foundry.utils.randomID();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => finish(new Refusal("MBEZ.Refusal.NoAnswer")), TIMEOUT_MS);
    const finish = (refusal: Refusal | null): void => {
      clearTimeout(timer);
      waiting.delete(id);
      if (refusal) reject(refusal);
      else resolve();
    };
    waiting.set(id, { writer: writerFor(game.user), finish });
    emit("command", { id, card, command, args });
  });
}

export function listenForReplies(): void {
  listen("reply", ({ id, refusal }, sender) => {
    if (!sender.isGM && !sender.isSelf) return;
    const reason = isRecord(refusal) ? new Refusal(String(refusal.key), refusal.values as Placeholders) : null;
    waiting.get(String(id))?.finish(reason);
  });
  Hooks.on("userConnected", (user, connected) => {
    if (connected) return;
    for (const request of waiting.values()) {
      if (request.writer === user) request.finish(new Refusal("MBEZ.Refusal.NoAnswer"));
    }
  });
}
