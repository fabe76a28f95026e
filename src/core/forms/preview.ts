/** What an answer would mean, shown under a form and redrawn as the user types: the `core/forms/preview` template. */
export interface Preview {
  /** A bold figure, and the named parts that make it. */
  sum?: { total: string; parts: { label: string; text: string }[] };
  /** Labels and their values, in two columns. */
  facts?: { label: string; text: string }[];
  /** Empty ones are left out. */
  lines?: (string | false | undefined)[];
  warnings?: string[];
  odds?: Odds;
  /** For anything else: a template under `templates/`, and its context. */
  custom?: { template: string; context: object };
}

export interface Odds {
  columns: string[];
  /** Each chance is from 0 to 1. */
  rows: { label: string; chances: number[] }[];
  note?: string;
}
