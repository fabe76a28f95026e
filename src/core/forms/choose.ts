import type { Choice } from "./inputs";

export type { Choice };

/** Asks for one of several things, the first preselected. With only one, it asks only to `confirm`. */
export async function choose<Value>(
  title: string,
  choices: readonly Choice<Value>[],
  { confirm = false } = {},
): Promise<Value | null> {
  if (choices.length < (confirm ? 1 : 2)) return choices[0]?.value ?? null;
  return (await import("./form-dialog")).askToChoose(title, choices);
}
