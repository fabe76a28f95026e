import { isTag } from "../markup";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface Options {
  dtypes?: Record<string, string>;
  disabled?: boolean;
  readonly?: boolean;
}

function cast(value: unknown, dtype: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, dtype));
  if (value === null) return null;
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value !== "false" && Boolean(value);
  if (dtype === "JSON" && typeof value === "string") return JSON.parse(value);
  return value;
}

function valueOf(field: Field, dtype: string | undefined): unknown {
  if (isTag(field, "select") && field.multiple) {
    const chosen = [...field.selectedOptions].map((option) => option.value);
    return cast(chosen, dtype);
  }
  if (isTag(field, "input") && field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return cast(field.checked ? field.value : null, dtype);
  }
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

function valueOfGroup(fields: Field[], dtype: string | undefined): unknown {
  const read = (field: Field): unknown => valueOf(field, field.dataset.dtype ?? dtype);
  if (fields.every((field) => field.type === "radio")) {
    const chosen = fields.find((field) => field.matches(":checked"));
    return chosen ? read(chosen) : null;
  }
  const values = fields.map(read);
  return values.length === 1 ? values[0] : values;
}

/** A form's values, typed, under their flat names. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { dtypes = {}, disabled = false, readonly = true }: Options = {}) {
    super();
    const groups = new Map<string, Field[]>();
    for (const field of [...form.elements] as Field[]) {
      if (!field.name || field.matches("button, fieldset")) continue;
      if ((!disabled && field.matches(":disabled")) || (!readonly && field.hasAttribute("readonly"))) continue;
      groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of groups) this.#record(name, valueOfGroup(fields, dtypes[name]));
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      const name = image.dataset.edit ?? "";
      if (!this.has(name)) this.#record(name, image.getAttribute("src"));
    }
  }

  #record(name: string, value: unknown): void {
    this.object[name] = value;
    this.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
