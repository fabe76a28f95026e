import { type Field, integer } from "../foundry/fields";
import { MIGRATIONS } from "./migrations/list";

/** The version of the stored data. Every actor, item and card carries the one that it was written in. */
export const FORMAT = MIGRATIONS.length + 1;

export function formatField(): Field<number> {
  return integer(FORMAT, { min: 1 });
}

/** Whether a later release wrote this document, which this one must then leave as it is. */
export function isFromNewerVersion(document: { system?: unknown }): boolean {
  return ((document.system as { format?: number } | undefined)?.format ?? FORMAT) > FORMAT;
}
