/** How a sheet stores one field, and what it does with an input that cannot be stored as it was typed. */
import { type FieldElement, isInput } from "../foundry/elements";
import { grouped } from "../foundry/i18n";
import { Refusal } from "../foundry/refusal";
import { clean } from "../foundry/types";
import { updateUnchecked } from "../foundry/update";
import { MAX_AMOUNT, MAX_NUMBER } from "../rules/limits";

export interface Sheet {
  document: Actor.Implementation | Item.Implementation;
  isEditable: boolean;
}

/**
 * Undefined for an emptied name or number, which is left as it is stored, unless the input is marked `data-optional`.
 * Foundry would clamp an absurd number over the stored one, so that is refused; `data-amount` gives the higher limit.
 */
export function readField(field: FieldElement): unknown {
  if (isInput(field) && field.matches("[type=number], [required]")) {
    const limit = "amount" in field.dataset ? MAX_AMOUNT : MAX_NUMBER;
    if (Math.abs(field.valueAsNumber) > limit) throw new Refusal("MBEZ.Limits.Number", { limit: grouped(limit) });
    if (field.validity.badInput || (!field.value.trim() && !("optional" in field.dataset))) return undefined;
  }
  return field.form ? new foundry.applications.ux.FormDataExtended(field.form).object[field.name] : undefined;
}

export function saveValue(sheet: Sheet, path: string, value: unknown): Promise<void> | void {
  if (value !== undefined) return saveChanges(sheet, path, () => ({ [path]: value }));
}

/** `changes` is asked when its turn comes, so it can build on what is stored by then. */
export function saveChanges(sheet: Sheet, subject: string, changes: () => object): Promise<void> {
  return afterEarlier(sheet, subject, async () => {
    const expanded = foundry.utils.expandObject(changes());
    clean(sheet.document, expanded);
    await updateUnchecked(sheet.document, expanded);
  });
}

const latest = new Map<string, Promise<unknown>>();

/**
 * Foundry drops an update that matches what this client holds, even if another to the same field is on its way. So the
 * writes to one subject, such as a field or a list, wait for each other. Those to others go at once.
 */
export async function afterEarlier(sheet: Sheet, subject: string, write: () => Promise<unknown>): Promise<void> {
  const { uuid } = sheet.document;
  const key = `${uuid} ${subject}`;
  const turn = Promise.allSettled([latest.get(key)]).then(async () => {
    // A sheet also closes, and so saves, when its document is deleted.
    if (sheet.isEditable && (await fromUuid(uuid))) await write();
  });
  latest.set(key, turn);
  await turn.finally(() => latest.get(key) === turn && latest.delete(key));
}
