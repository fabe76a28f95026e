import { t } from "../foundry/i18n";
import type { Choice } from "./inputs";

export type { Choice };

/** Asks for one of several things, the first preselected. With only one, it asks only to `confirm`. */
export async function choose<Value>(
  title: string,
  choices: readonly Choice<Value>[],
  { confirm = false } = {},
): Promise<Value | null> {
  if (choices.length < (confirm ? 1 : 2)) return choices[0]?.value ?? null;
  const [{ ask }, { group }, { choicesOf, radios }] = await Promise.all([
    import("./form-dialog"),
    import("./groups"),
    import("./inputs"),
  ]);
  const listed = choicesOf(choices, ({ label }) => label);
  const answer = await ask({
    title,
    form: group({ choice: radios({ label: title, labelAt: "hidden", choices: listed, value: choices[0] }) }),
    submit: { label: t("MBEZ.Common.Choose"), icon: "fa-check" },
    width: 320,
  });
  return answer?.choice.value ?? null;
}
