/** The system socket. It reaches every tab but the sender's, and the server says which user sent each signal. */
import { isRecord } from "../rules/same";
import type { Placeholders } from "./i18n";
import { SYSTEM_ID } from "./names";

const CHANNEL = `system.${SYSTEM_ID}`;

export interface Signals {
  /** A tab announces itself, and asks the user's other tabs to answer. */
  hello: { tab: string; openedAt: number };
  here: { tab: string; openedAt: number };
  goodbye: { tab: string };
  /** `writer` is a user's id, and `sentAt` is by the server's clock. */
  request: { id: string; writer: string; sentAt: number; task: string; args: object };
  accepted: { id: string; tab: string };
  reply: { id: string; refusal: { key: string; values: Placeholders } | null; result?: unknown };
}

/** A signal as it arrives: nothing about its values is certain. */
export type Received<Name extends keyof Signals> = Partial<Record<keyof Signals[Name], unknown>>;

export function emit<Name extends keyof Signals>(name: Name, signal: Signals[Name]): void {
  game.socket.emit(CHANNEL, { name, ...signal });
}

export function listen<Name extends keyof Signals>(
  name: Name,
  handler: (signal: Received<Name>, sender: User.Implementation) => void,
): void {
  game.socket.on(CHANNEL, (signal: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && isRecord(signal) && signal.name === name) handler(signal as Received<Name>, sender);
  });
}
