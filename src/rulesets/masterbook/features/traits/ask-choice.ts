import { askWithTemplate } from "../../../../core/forms/form-dialog";
import type { FormValues } from "../../../../core/forms/form-values";
import { counted, t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { allSkills, attributeLabel } from "../../data/skills";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { needsChoice, picksKeys } from "../../rules/character/trait-choice";
import type { Trait, TraitChoice } from "../../rules/character/traits";

function skillsWanted({ least, most }: TraitChoice): string {
  return most > least ? t("MBEZ.TraitChoice.Between", { least, most }) : counted("MBEZ.TraitChoice.Skills", least);
}

/** Asks for a trait's choice, and gives its new `chosen`, or null if the user closed the window. It saves nothing. */
export async function askChoice(
  name: string,
  { choice, chosen }: Pick<Trait, "choice" | "chosen">,
): Promise<string[] | null> {
  if (!choice.kind) return [];
  const skills = allSkills().filter(({ key, hidden }) => !hidden || chosen.includes(key));
  const single = Math.max(choice.least, choice.most) === 1 && choice.least > 0;
  const option = (key: string, label: string): object => ({ key, label, ticked: chosen.includes(key) });
  const answerIn = (values: FormValues): string[] =>
    choice.kind === "skills" && !single
      ? skills.map(({ key }) => key).filter((key) => values.checked(`skill.${key}`))
      : [values.text("chosen")].filter(Boolean);

  return askWithTemplate<string[]>({
    title: name,
    template: "masterbook/apps/trait-choice",
    context: {
      prompt: choice.prompt || t(`MBEZ.TraitChoice.Prompt.${choice.kind}`),
      single,
      attributes: choice.kind === "attribute" && ATTRIBUTES.map((key) => option(key, attributeLabel(key))),
      groups:
        choice.kind === "skills" &&
        ATTRIBUTES.map((attribute) => ({
          label: attributeLabel(attribute),
          skills: skills.filter((skill) => skill.attribute === attribute).map(({ key, label }) => option(key, label)),
        })),
      typed: !picksKeys(choice) && { text: chosen.join(", "), suggestions: choice.suggestions },
    },
    submit: { label: t("MBEZ.Common.Choose"), icon: "fa-check" },
    width: choice.kind === "skills" ? 660 : 380,
    read(values) {
      const answer = answerIn(values);
      if (!needsChoice({ choice, chosen: answer })) return answer;
      if (choice.kind !== "skills") throw new Refusal("MBEZ.TraitChoice.Missing");
      throw new Refusal("MBEZ.TraitChoice.WrongCount", { wanted: skillsWanted(choice), count: answer.length });
    },
  });
}
