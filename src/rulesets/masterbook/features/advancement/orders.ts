/** Whatever changes a ledger is done by the writer, in turn with every card, so each is judged on what the last left. */
import type { Args } from "../../../../core/world/command-args";
import { defineTask } from "../../../../core/world/tasks";
import type { Gain, Quote } from "../../rules/character/purchases";
import type * as Desk from "./desk";

function order<Input extends object, Result = void>(
  name: string,
  pick: (desk: typeof Desk) => (args: Args, user: User.Implementation) => Promise<Result>,
): (input: Input) => Promise<Result> {
  return defineTask<Input, Result>(`masterbook.${name}`, async (args, user) =>
    pick(await import("./desk"))(args, user),
  );
}

/** `actor` is a UUID. */
export const orderAward = order<{ actor: string; amount: number; reason: string }, Gain>(
  "award",
  (desk) => desk.giveAward,
);
export const orderExchange = order<{ actor: string; count: number }>("exchange", (desk) => desk.makeExchange);
export const orderRaise = order<{ actor: string; key: string; quote: Quote }>("raise", (desk) => desk.buyRaise);
export const orderRefund = order<{ actor: string; entry: string }>("refund", (desk) => desk.giveRefund);
export const orderAdventure = order<{ number: number }>("adventure", (desk) => desk.beginAdventure);
