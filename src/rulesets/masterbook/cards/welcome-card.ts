import type { CardKind, Command } from "../../../core/cards/card-kind";
import { NotOffered, Refusal } from "../../../core/foundry/refusal";
import { isOn } from "../../../core/world/enabled-rulesets";

/** What each button does, on the client that pressed it. */
export type Errands = Record<"starter" | "manual" | "tour" | "screen", () => Promise<void>>;

const forTheGM: Command<object> = ({ user }) => {
  if (!user.isGM) throw new NotOffered("MBEZ.Welcome.OnlyGM");
  if (!isOn("masterbook")) throw new Refusal("MBEZ.Welcome.GameOff");
  return () => {};
};

/** The card stores nothing, so each button is a prompt that runs its errand and sends no command. */
export function welcomeCard(errands: Errands): CardKind<object> {
  const names = Object.keys(errands) as (keyof Errands)[];
  const forEach = <T>(make: (name: keyof Errands) => T): Record<string, T> =>
    Object.fromEntries(names.map((name) => [name, make(name)]));
  return {
    template: "masterbook/first-run/welcome",
    schema: () => ({}),
    effects: () => [],
    commands: forEach(() => forTheGM),
    prompts: forEach((name) => () => errands[name]().then(() => null)),
    view: ({ offer }) => forEach((name) => offer(name)),
  };
}
