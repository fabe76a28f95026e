/** The writer's half of a change to an item's modifiers. */
import { Refusal } from "../../../core/foundry/refusal";
import { update } from "../../../core/foundry/update";
import { MAX_LABEL } from "../../../core/rules/limits";
import { origins } from "../../../core/rules/rows";
import { type Args, asInteger, asOneOf, asRecord, asText, malformed } from "../../../core/world/command-args";
import { MasterBookItem } from "../data/items";
import { TraitModel } from "../data/traits";
import { editedModifier, newModifier } from "../rules/character/modifier-editing";
import { CHANGES, type ItemModifier, type TraitChoice } from "../rules/character/traits";

export async function changeModifiers({ uuid, row, edits }: Args, user: User.Implementation): Promise<void> {
  const item: unknown = await fromUuid(asText(uuid));
  const model: unknown = item instanceof Item ? item.system : null;
  if (!(model instanceof MasterBookItem)) throw new Refusal("MBEZ.Refusal.ModifierGone");
  if (!model.parent.testUserPermission(user, "OWNER")) throw new Refusal("MBEZ.Refusal.NotYours");
  const kind = model instanceof TraitModel ? model.choice.kind : "";
  const rows = model.modifiers;
  const modifiers = row ? withRowChanged(rows, asRecord(row), edits, kind) : [...rows, newModifier("total", kind)];
  await update(model.parent, { system: { modifiers } });
}

function withRowChanged(
  rows: ItemModifier[],
  { seen, index }: Args,
  edits: unknown,
  kind: TraitChoice["kind"],
): ItemModifier[] {
  const at = origins<object>(Array.isArray(seen) ? seen.map(asRecord) : malformed(), rows).indexOf(asInteger(index));
  if (!edits) return rows.filter((_, each) => each !== at);
  const before = rows[at];
  if (!before) throw new Refusal("MBEZ.Refusal.ModifierGone");
  return rows.with(at, editedModifier(before, asEdits(edits), kind));
}

function asEdits(edits: unknown): Partial<ItemModifier> {
  const { changes, scope, when, value, upTo } = asRecord(edits);
  const rounded = (number: unknown): number => (typeof number === "number" ? Math.round(number) : malformed());
  if (changes !== undefined) return { changes: asOneOf(CHANGES, changes) };
  if (scope !== undefined) return { scope: asTyped(scope) };
  if (when !== undefined) return { when: asTyped(when) };
  if (value !== undefined) return { value: asInteger(rounded(value)) };
  return { upTo: upTo === null ? null : asInteger(rounded(upTo)) };
}

function asTyped(text: unknown): string {
  if (typeof text === "string" && text.length > MAX_LABEL)
    throw new Refusal("MBEZ.Refusal.TextTooLong", { limit: MAX_LABEL });
  return asText(text);
}
