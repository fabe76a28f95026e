/** What a game gives to the GM screen. Every text is plain, and already translated. */
import type { ChartPage } from "./charts";

export interface Screen {
  /** The headings after the character's name, and a cell under each. */
  party: { columns: string[]; row(actor: Actor.Implementation): PartyCell[] };
  pages?: ChartPage[];
  /** Awards, and whatever else the GM does for the whole table. */
  tools?: Tool[];
  /** For a game in which something follows the world's clock. `hint` says what. */
  time?: { usual: Span[]; hint: string };
  /** Small print under the party, such as the adventure's number. */
  note?: string;
  /** Opens the game's character builder, which the GM is then offered for each new character. */
  build?(actor: Actor.Implementation): Promise<unknown>;
}

/** A number, or a string as short as one, is set as a figure. */
export type PartyCell = string | number | Figure | Condition;

export interface Figure {
  value: string | number;
  /** Where it comes from, on hover or focus. */
  source?: string;
  /** A Font Awesome class before it, and a remark in the accent colour after it. */
  icon?: string;
  remark?: string;
}

/** Words, such as how hurt someone is. */
export interface Condition {
  text: string;
  pips?: { filled: number; of: number };
  /** The character is out of action. */
  out?: boolean;
}

export interface Tool {
  label: string;
  /** A Font Awesome class. */
  icon: string;
  /** A `Refusal` that it throws is shown as a warning. */
  run(party: Actor.Implementation[]): unknown;
}

export interface Span {
  count: number;
  unit: "rounds" | "minutes" | "hours" | "days";
}
