import { t } from "../foundry/i18n";

export interface Choice<Value> {
  label: string;
  value: Value;
}

/** Asks for one of several things, the first preselected. With only one, it asks only to `confirm`. */
export async function choose<Value>(
  title: string,
  choices: readonly Choice<Value>[],
  { confirm = false } = {},
): Promise<Value | null> {
  if (choices.length < (confirm ? 1 : 2)) return choices[0]?.value ?? null;
  const { askWithTemplate } = await import("./form-dialog");
  return askWithTemplate({
    title,
    template: "core/forms/choose",
    context: { title, choices },
    submit: { label: t("MBEZ.Common.Choose"), icon: "fa-check" },
    width: 320,
    read: (values) => choices[values.integer("choice")]?.value ?? null,
  });
}
