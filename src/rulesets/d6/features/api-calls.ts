/** A bad argument throws, for the macro's author. What the game refuses is a warning, for whoever ran the macro. */
import { flag, oneOf, readOptions, text, wholeOrNull, wrong } from "../../../core/foundry/macro-args";
import { orWarn } from "../../../core/foundry/refusal";
import { VISIBILITIES } from "../../../core/foundry/versions";
import { fold } from "../../../core/rules/text";
import { readActor, readTokens } from "../../../core/world/macro-subjects";
import { requireOwn } from "../../../core/world/selection";
import { type D6Actor, requireD6 } from "../data/actor";
import { attacksOf } from "../data/attacks";
import { labelOf, skillList } from "../data/skills";
import { rollAttack } from "../rolls/roll-attack";
import { rollSkill } from "../rolls/roll-skill";
import { ATTRIBUTES } from "../rules/skills";

type Posted = Promise<ChatMessage.Implementation | null>;

const OPTIONS = { difficulty: wholeOrNull, skipDialog: flag, visibility: oneOf(VISIBILITIES), targets: readTokens };

async function readRoller(who: unknown): Promise<D6Actor> {
  return requireD6(requireOwn(await readActor(who, "actor")));
}

/** A key comes before a name, so that a saved macro means the same thing whatever is renamed. */
function findKey(typed: string, entries: { key: string; name: string }[]): string | undefined {
  const folded = fold(typed) || typed;
  return (entries.find(({ key }) => key === typed) ?? entries.find(({ name }) => (fold(name) || name) === folded))?.key;
}

export function roll(who: unknown, skill: unknown, options?: unknown): Posted {
  return orWarn(async () => {
    const entries = [...ATTRIBUTES, ...skillList.byKey.keys()].map((key) => ({ key, name: labelOf(key) }));
    const key = findKey(text(skill, "skill"), entries);
    if (!key) return wrong("skill", "the key or the name of a skill or an attribute", skill);
    const checked = readOptions(options, OPTIONS);
    return rollSkill(await readRoller(who), key, checked);
  });
}

export function attack(who: unknown, weapon: unknown, options?: unknown): Posted {
  return orWarn(async () => {
    const typed = weapon instanceof Item ? weapon.id : weapon;
    if (typeof typed !== "string") return wrong("weapon", "an item, or its id or name", weapon);
    const checked = readOptions(options, { ...OPTIONS, burst: flag });
    const actor = await readRoller(who);
    const entries = attacksOf(actor).map(({ id, name }) => ({ key: id, name }));
    return rollAttack(actor, findKey(text(typed, "weapon"), entries) ?? "", checked);
  });
}
