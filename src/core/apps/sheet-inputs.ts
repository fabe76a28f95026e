/** What a sheet does with inputs that cannot be stored as they were typed. */
import { isInput } from "../foundry/elements";
import { grouped } from "../foundry/i18n";
import { MAX_AMOUNT, MAX_NUMBER } from "../limits";
import { Refusal, warnOfRefusal } from "../refusal";

/**
 * Foundry rejects a whole update for one emptied name or number, and clamps an absurd number over the stored one. This
 * leaves such an input out, and shows its stored value again. An input marked `data-optional` may be empty, and one
 * marked `data-amount` has the higher limit.
 */
export function dropUnusable(form: HTMLFormElement, values: Record<string, unknown>): void {
  const inputs = [...form.querySelectorAll<HTMLInputElement>("input[type=number], input[required]")];
  const absurd = inputs.filter((input) => Math.abs(input.valueAsNumber) > limitOf(input));
  const emptied = inputs.filter(({ value, dataset }) => value.trim() === "" && !("optional" in dataset));
  for (const input of [...absurd, ...emptied]) {
    delete values[input.name];
    input.value = input.defaultValue;
  }
  if (absurd[0]) warnOfRefusal(new Refusal("MBEZ.Limits.Number", { limit: grouped(limitOf(absurd[0])) }));
}

function limitOf({ dataset }: HTMLInputElement): number {
  return "amount" in dataset ? MAX_AMOUNT : MAX_NUMBER;
}

/** A number that rounds or clamps to what is stored already makes no update, so nothing else redraws its input. */
export function showStored({ target }: Event, document: { _source: object }): void {
  if (!isInput(target) || target.type !== "number") return;
  const stored: unknown = foundry.utils.getProperty(document._source, target.name);
  if (typeof stored === "number") target.value = `${stored}`;
}
