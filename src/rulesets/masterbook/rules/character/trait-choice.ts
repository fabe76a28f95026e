/** What the owner of a trait picks: checked, made at random and written out. */
import { type Attribute, ATTRIBUTES, isAttribute } from "./attributes";
import type { Trait, TraitChoice } from "./traits";

type Choosing = Pick<Trait, "choice" | "chosen">;

/** The size of the book's own groups of skills. */
const USUAL_GROUP = 3;

/** Whether the answer is a list of keys, and not text. */
export function picksKeys({ kind }: TraitChoice): boolean {
  return kind === "skills" || kind === "attribute";
}

/** Whether the choice has yet to be made, or was made wrongly. */
export function needsChoice({ choice, chosen }: Choosing): boolean {
  if (!choice.kind) return false;
  if (choice.kind === "attribute" && !chosen.every(isAttribute)) return true;
  const count = new Set(chosen.filter(Boolean)).size;
  if (choice.kind !== "skills") return count < Math.min(choice.least, 1) || count > 1;
  return count < choice.least || count > Math.max(choice.least, choice.most);
}

/** `random` gives numbers from 0 up to 1. Skills are taken from one attribute while it has any, to be related. */
export function randomChoice(
  choice: TraitChoice,
  skills: readonly { key: string; attribute: Attribute }[],
  random: () => number,
): string[] {
  const draw = <Value>(from: readonly Value[], count = 1): Value[] => {
    const left = [...from];
    return Array.from({ length: count }).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
  };
  if (!choice.kind) return [];
  if (choice.kind === "attribute") return draw(ATTRIBUTES);
  if (choice.kind !== "skills") return draw(choice.suggestions);

  const attribute = draw(skills)[0]?.attribute;
  const count = Math.max(choice.least, Math.min(choice.most, USUAL_GROUP));
  const related = draw(
    skills.filter((skill) => skill.attribute === attribute),
    count,
  );
  const others = skills.filter((skill) => skill.attribute !== attribute);
  return [...related, ...draw(others, count - related.length)].map(({ key }) => key);
}

/** "Dodge, Stealth", or "" when nothing is chosen. `labelOf` names a skill or an attribute. */
export function choiceText({ choice, chosen }: Choosing, labelOf: (key: string) => string): string {
  return (picksKeys(choice) ? chosen.map((key) => labelOf(key)) : chosen).join(", ");
}
