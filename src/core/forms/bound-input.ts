/**
 * `{{mbez-input "system.damage" label=…}}` draws the input for one of a sheet's stored values. The schema says what
 * kind it is. Foundry's `formGroup` would make a slider of every bounded number, and lay it out as a settings form.
 */
import { MAX_NUMBER } from "../rules/limits";
import type { Drawn } from "./form-field";
import { select } from "./inputs";
import type { Sheet } from "./sheet-inputs";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

/** Besides these, `labelAt`, `placeholder`, `type`, `required`, `id`, `class` and any `data-` attribute. */
interface Given {
  /** Left out, the input is drawn bare, for a label of the template's own. */
  label?: string;
  /** Labels by value, which make it a list; `blank` labels the empty value. */
  choices?: Record<string, string>;
  blank?: string;
  /** In place of the stored value, for one that is typed in another form. */
  value?: unknown;
}

function fieldAt(field: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return field;
  if (field instanceof SchemaField) return fieldAt(field.get(key), rest);
  return field instanceof ArrayField || field instanceof TypedObjectField ? fieldAt(field.element, rest) : undefined;
}

function boundInput(document: Sheet["document"], name: string, { choices, blank, ...given }: Given): Drawn | undefined {
  const path = name.split(".");
  const field =
    path[0] === "system"
      ? fieldAt(foundry.utils.getProperty(document, "system.schema"), path.slice(1))
      : fieldAt(document.schema, path);
  if (!field) throw new Error(`${document.type} stores no "${name}".`);
  // Not the prepared value, or an effect would be saved into the base.
  const value = "value" in given ? given.value : foundry.utils.getProperty(document._source, name);
  const data = Object.fromEntries(Object.entries(given).filter(([key]) => key.startsWith("data-")));
  const drawn = { name, value, data, ...given };

  if (choices) {
    const labels = [...(blank ? [["", blank] as const] : []), ...Object.entries(choices)];
    const listed = labels.map(([value, label]) => ({ value, label }));
    const chosen = listed.find((choice) => choice.value === String(value))?.value;
    return select({ label: "", ...drawn, choices: listed, value: chosen }).draw(name)[0];
  }
  if (field instanceof BooleanField) return { kind: "tick", ...drawn };
  if (!(field instanceof NumberField) || "type" in given)
    return { kind: "input", type: "text", required: field instanceof StringField && !field.blank, ...drawn };
  const limits = { "data-optional": field.nullable, "data-amount": (field.max ?? Infinity) > MAX_NUMBER };
  return { kind: "input", type: "number", step: field.integer ? 1 : "any", ...drawn, data: { ...limits, ...data } };
}

Handlebars.registerHelper("mbez-input", (path: unknown, { hash, data }: Handlebars.HelperOptions) => {
  const draw = Handlebars.partials["mbez/core/forms/field"];
  // `concat` gives an object.
  return new Handlebars.SafeString(draw(boundInput(data.root.document, String(path), hash)));
});
