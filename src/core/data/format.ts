import { type Field, integer } from "./fields";

/** The version of the stored data. Every actor, item and card carries the one that it was written in. */
export const FORMAT = 1;

export function formatField(): Field<number> {
  return integer(FORMAT, { min: 1 });
}
