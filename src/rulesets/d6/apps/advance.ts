import { ask } from "../../../core/apps/form-dialog";
import { updateState } from "../../../core/data/crossing";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/refusal";
import { nameOf } from "../../../core/table/actors";
import { type D6Actor, requireD6 } from "../data/actor";
import type { D6Data } from "../data/actor-schema";
import { labelOf, offeredSkills, skillAt } from "../data/skills";
import { formatDieCode, MAX_CODE } from "../rules/die-code";
import { pipCost } from "../rules/growth";
import { ATTRIBUTES, isAttribute } from "../rules/skills";

interface Raise {
  key: string;
  /** The stored pips, and the whole code that they give. Effects neither raise nor lower the price. */
  stored: number;
  code: number;
  cost: number;
}

function raiseOf(actor: D6Actor, key: string): Raise {
  const { attributes, skills } = actor._source as D6Data;
  if (isAttribute(key))
    return { key, stored: attributes[key], code: attributes[key], cost: pipCost(attributes[key], "attribute") };
  const stored = skills[key] ?? 0;
  const code = stored + attributes[skillAt(key)?.attribute ?? "dexterity"];
  return { key, stored, code, cost: pipCost(code, "skill") };
}

function affordable(actor: D6Actor, key: string): Raise {
  const raise = raiseOf(actor, key);
  const points = actor.state.characterPoints;
  if (raise.stored >= MAX_CODE) throw new Refusal("MBEZ.D6.Refusal.AtMost", { name: labelOf(key) });
  if (raise.cost > points) throw new Refusal("MBEZ.D6.Refusal.TooDear", { cost: raise.cost, points });
  return raise;
}

/** Buys one pip with Character Points. */
export async function advance(actor: D6Actor): Promise<void> {
  const option = (key: string): object => {
    const { code, cost } = raiseOf(actor, key);
    const codes = { from: formatDieCode(code), to: formatDieCode(code + 1) };
    return { key, label: t("MBEZ.D6.Advance.Option", { name: labelOf(key), ...codes, cost }) };
  };
  const chosen = await ask({
    title: t("MBEZ.Roll.Title", { name: nameOf(actor.parent), label: t("MBEZ.D6.Advance.Title") }),
    template: "d6/apps/advance",
    context: {
      points: actor.state.characterPoints,
      skills: offeredSkills().map(({ key }) => option(key)),
      attributes: ATTRIBUTES.map(option),
    },
    submit: { label: t("MBEZ.D6.Advance.Submit"), icon: "fa-arrow-up" },
    read: (values) => affordable(actor, values.text("key")).key,
  });
  if (!chosen) return;

  // Points may have been spent while the dialog was open.
  const now = requireD6(actor.parent);
  const { stored, cost } = affordable(now, chosen);
  const base = now.storedState;
  const characterPoints = base.characterPoints - cost;
  const bought = `system.bought.${chosen}`;
  await updateState(now, {
    base,
    ours: { ...base, characterPoints },
    changes: {
      [`system.${isAttribute(chosen) ? "attributes" : "skills"}.${chosen}`]: stored + 1,
      [bought]: (now.bought[chosen] ?? 0) + 1,
      "system.characterPoints": characterPoints,
    },
    isThis: (changed) => foundry.utils.hasProperty(changed, bought),
  });
}
