/**
 * What a game gives to the printer: sections, which are printed in this order and may all be left out. The name, the
 * portrait and the notes come from the actor. Every text is plain, and already translated.
 */
export interface Page {
  /** Under the name. */
  concept?: string;
  /** What a pencil changes in play, side by side. */
  tracks?: Track[];
  /** Rows of boxed figures, side by side. */
  stats?: { title: string; hint?: string; figures: Stat[] }[];
  /** Lists with large headings, such as an attribute over its skills. `legend` explains their numbers. */
  ratings?: List[];
  legend?: string;
  tables?: Table[];
  /** Lists with small headings, such as gear. */
  lists?: List[];
  /** At the foot: a grid whose rows start with their headings, and a line of terms. */
  chart?: { title: string; hint?: string; rows?: Cell[][]; key?: { figure?: string; label: string }[] };
}

export type Cell = string | number;

export interface Track {
  title: string;
  /** So many numbered boxes. */
  boxes?: { filled: number; of: number; round?: boolean };
  /** Boxes with words beside them. */
  marks?: { label: string; on: boolean }[];
  value?: Cell;
}

export interface Stat {
  label: string;
  value: Cell;
}

export interface List {
  title: string;
  /** At the end of the heading. */
  value?: Cell;
  rows: Row[];
}

export interface Row {
  name: string;
  detail?: string;
  value?: Cell;
  /** Set lighter, and the first to go when the page is full. */
  minor?: boolean;
}

export interface Table {
  /** The first column's label is the table's heading. Those with no `width`, in millimetres, share what is left. */
  columns: { label: string; width?: number; bold?: boolean }[];
  rows: Cell[][];
}
