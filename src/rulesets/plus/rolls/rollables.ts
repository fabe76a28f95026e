import { t } from "../../../core/foundry/i18n";
import { readOptions, text, wholeOrNull } from "../../../core/foundry/macro-args";
import { icon } from "../../../core/foundry/names";
import { orWarn } from "../../../core/foundry/refusal";
import { DIALOG_OPTIONS, readRollable, requireRollable } from "../../../core/rolls/macro-rolls";
import { roll, type Rollable, type Rollables } from "../../../core/rolls/rollables";
import { readActor } from "../../../core/world/macro-subjects";
import { requireOwn } from "../../../core/world/selection";
import { requirePlus } from "../data/character";
import { CHARACTERISTICS } from "../rules/characteristics";
import { isLearned, type Nature } from "../rules/skills";

const PICTURES: Record<Nature, string> = {
  mental: icon("brain"),
  physical: icon("biceps"),
  athletics: icon("acrobatic"),
  senses: icon("eyeball"),
  weapon: icon("punch"),
  martialArt: icon("high-kick"),
};

/** A characteristic's id is its key. */
function list(actor: Actor.Implementation): Rollable[] {
  const character = requirePlus(actor);
  const { dice, skills } = character;
  return [
    ...CHARACTERISTICS.filter((key) => dice[key]).map((id) => ({
      id,
      name: t(`MBEZ.Plus.Characteristic.${id}`),
      group: t("MBEZ.Plus.Pool.characteristics"),
      img: icon("person"),
    })),
    ...skills
      .filter((skill) => isLearned(skill, character))
      .map(({ id, name, kind, nature }) => ({
        id,
        name,
        group: t(`MBEZ.Plus.Kinds.${kind === "benefit" ? "career" : kind}`),
        img: PICTURES[nature],
      })),
  ];
}

export const ROLLABLES: Rollables = {
  list,
  plan: async (actor, id, given) => (await import("./plan")).planRoll(requirePlus(actor), id, given),
};

/** `game.system.api.plus.roll`, which calls the difficulty a target, as the game does. */
export function rollForMacro(who: unknown, what: unknown, how?: unknown): Promise<ChatMessage.Implementation | null> {
  return orWarn(async () => {
    const actor = requireOwn(await readActor(who, "actor"));
    const { target, ...options } = readOptions(how, { target: wholeOrNull, ...DIALOG_OPTIONS });
    const { id } = requireRollable(actor, readRollable(text(what, "skill"), "skill"), list(actor));
    return roll(actor, id, { ...options, difficulty: target });
  });
}
