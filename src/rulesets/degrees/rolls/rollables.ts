/** All that the rules in force let a character roll. An id is the key of a rank, or the id of a trait or a pool. */
import { t } from "../../../core/foundry/i18n";
import { text } from "../../../core/foundry/macro-args";
import { icon } from "../../../core/foundry/names";
import { orWarn } from "../../../core/foundry/refusal";
import { ROLL_API } from "../../../core/rolls/macro-rolls";
import type { Rollable, Rollables } from "../../../core/rolls/rollables";
import { readActor } from "../../../core/world/macro-subjects";
import { requireDegrees } from "../data/character";
import { labelOf } from "../data/labels";
import { rulesInForce } from "../data/settings";
import { GENERAL } from "../rules/character";
import { abilityKeys, leadingKeys } from "../rules/ranked";
import { loneBackgrounds, needsInPlay, subjectsOf } from "../rules/subjects";

function list(document: Actor.Implementation): Rollable[] {
  const actor = requireDegrees(document);
  const options = rulesInForce();
  const entry = (id: string, group: string, name = labelOf(actor, options, id)): Rollable => ({
    id,
    name,
    group: t(group),
    img: icon("ladder"),
  });
  const groupOf = (key: string): string => {
    const trait = actor.traits.find(({ id }) => id === key);
    if (trait) return `MBEZ.Degrees.List.${trait.kind}.other`;
    if (key === GENERAL) return "MBEZ.Degrees.Field.Dice";
    return `MBEZ.Degrees.Table.${abilityKeys(options).includes(key) ? "abilities" : "skills"}.name`;
  };
  return [
    ...subjectsOf(actor, options).map((key) => entry(key, groupOf(key))),
    ...loneBackgrounds(actor, options).map(({ id }) => entry(id, "MBEZ.Degrees.List.background.other")),
    ...needsInPlay(options).map((id) => entry(id, "MBEZ.Degrees.Rule.needs.name", t(`MBEZ.Degrees.Rule.${id}.name`))),
  ];
}

export const ROLLABLES: Rollables = {
  list,
  plan: async (actor, id, given) => (await import("./plan")).planFor(requireDegrees(actor), id, given),
};

/** `game.system.api.degrees.roll`. What to roll may be left out only at a table with neither skills nor abilities. */
export function roll(who: unknown, what?: unknown, options?: unknown): Promise<ChatMessage.Implementation | null> {
  return orWarn(async () => {
    const { parent } = requireDegrees(await readActor(who, "actor"));
    const plain = leadingKeys(rulesInForce()).includes(GENERAL) ? GENERAL : what;
    return ROLL_API.roll(parent, text(what ?? plain, "skill"), options);
  });
}
