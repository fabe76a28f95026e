/** Names and plain text are copied onto cards and sent to every client, so they are kept short where they come in. */
import type { Options } from "../foundry/types";
import { MAX_LABEL } from "../limits";
import { Refusal, warnOfRefusal } from "../refusal";
import { longTexts } from "../rules/long-text";
import { isRecord } from "../rules/same";

const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token"] as const;

/** Rich text, and what only the writer stores. */
const UNLIMITED = new Set(["notes", "description", "history", "commits"]);

export function limitText(): void {
  for (const name of DOCUMENTS) {
    Hooks.on(`preCreate${name}`, (document: { _source: object }) => allows(document._source, {}));
    Hooks.on(`preUpdate${name}`, (document: { _source: object }, changes: object) => allows(changes, document._source));
  }
}

/** A sheet sends all its fields with each edit, so text that is stored already never stands in the way. */
function allows(changes: object, stored: object): boolean {
  if (overLimit(changes).every((text) => overLimit(stored).includes(text))) return true;
  warnOfRefusal(new Refusal("MBEZ.Limits.Text", { limit: MAX_LABEL }));
  return false;
}

function overLimit(data: unknown): string[] {
  if (!isRecord(data)) return [];
  const { name, system, prototypeToken, items, effects } = data as Options;
  const plain = Object.entries(isRecord(system) ? system : {}).filter(([key]) => !UNLIMITED.has(key));
  return [...longTexts([name, plain], MAX_LABEL), ...[prototypeToken, items, effects].flat().flatMap(overLimit)];
}
