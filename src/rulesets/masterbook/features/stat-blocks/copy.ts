import { itemsOf } from "../../../../core/data/item-model";
import { t } from "../../../../core/foundry/i18n";
import { nameOf } from "../../../../core/world/actors";
import type { MasterBookActor } from "../../data/actor";
import type { MasterBookData } from "../../data/actor-schema";
import { characterOf } from "../../data/character";
import { MasterBookItem } from "../../data/items";
import { MARKS, type StatBlock } from "../../rules/stat-block/types";
import { writeStatBlock } from "../../rules/stat-block/write";
import { blockItem, worldVocabulary } from "./vocabulary";

/** Stored ratings: what an advantage adds comes back with the advantage. */
function blockOf(actor: MasterBookActor): StatBlock {
  const stored = actor._source as MasterBookData & { notes: string; overrides?: Record<string, number | null> };
  const overrides = Object.entries(stored.overrides ?? {}).filter((set): set is [string, number] => set[1] !== null);
  const { state } = actor;
  const skillPoints = Math.max(0, characterOf(actor.parent)?.skillPoints ?? 0);
  return {
    name: nameOf(actor.parent),
    type: characterOf(actor.parent) ? "character" : "npc",
    concept: stored.concept,
    attributes: stored.attributes,
    skills: stored.skills,
    counters: { wounds: state.wounds, lifePoints: state.lifePoints, skillPoints },
    overrides: Object.fromEntries(overrides),
    marks: MARKS.filter((mark) => state[mark]),
    items: itemsOf(actor.parent, MasterBookItem).map(({ parent }) => blockItem(parent)),
    notes: stored.notes,
  };
}

export async function copyActor(actor: MasterBookActor): Promise<void> {
  const block = blockOf(actor);
  await game.clipboard.copyPlainText(writeStatBlock(block, await worldVocabulary()));
  ui.notifications.info(foundry.utils.escapeHTML(t("MBEZ.StatBlock.Copied", { name: block.name })));
}
