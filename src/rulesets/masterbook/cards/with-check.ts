import type { Command, CommandContext } from "../../../core/cards/card-kind";
import { malformed } from "../../../core/world/command-args";

/** One of the commands that many cards share, with a further check of this card's own after the usual ones. */
export function withCheck<State>(
  { commands }: { commands: Record<string, Command<State>> },
  name: string,
  check: (request: CommandContext<State>) => void,
): Command<State> {
  return (request) => {
    const step = commands[name]?.(request) ?? malformed();
    check(request);
    return step;
  };
}
