/** What the sheet's buttons do, by their `data-task`. */
import { counted, t } from "../../../core/foundry/i18n";
import { askFields, numberField, readName, readNumber, textField } from "../cards/fields";
import type { DegreesActor } from "../data/character";
import { addEntry, editEntry, removeEntry, requireRoom } from "../data/edits";
import { rulesInForce } from "../data/settings";
import { addTemplate, rollPoints, rollRanks, startFromTemplate } from "../features/creation";
import { announce } from "../features/notices";
import { openRulebook } from "../features/rulebook/window";
import { askAndEnd } from "../features/time";
import { rollAction, rollBackground, rollNeeds } from "../rolls/roll-action";
import { TRAIT_KINDS } from "../rules/character";
import { conditionKinds, isBackground, newPool, type Pool, POOL_KINDS, type PoolKind } from "../rules/pools";
import type { Change } from "../rules/state";
import { askPool } from "./pool-dialog";
import { askTrait } from "./trait-dialog";

type Task = (actor: DegreesActor, key: string, skipDialog: boolean) => Promise<unknown>;

function kindsLike(background: boolean): PoolKind[] {
  return background ? POOL_KINDS.filter(isBackground) : conditionKinds(rulesInForce());
}

const add: Task = async (actor, list) => {
  const kind = TRAIT_KINDS.find((each) => each === list);
  const options = rulesInForce();
  requireRoom(actor, kind ? "traits" : "pools");
  const entry = await (kind
    ? askTrait(actor.stored, options, kind)
    : askPool(options, kindsLike(list === "background")));
  if (entry) await addEntry({ actor: actor.parent.uuid, entry });
};

const edit: Task = async (actor, id) => {
  const stored = structuredClone(actor.stored);
  const options = rulesInForce();
  const trait = stored.traits.find((each) => each.id === id);
  const pool = stored.pools.find((each) => each.id === id);
  const before = trait ?? pool;
  const after = trait
    ? await askTrait(stored, options, trait.kind, trait)
    : pool && (await askPool(options, kindsLike(isBackground(pool.kind)), pool));
  if (before && after) await editEntry({ actor: actor.parent.uuid, before, after });
};

/** Acting with an attachment earns its rank in Will; acting against it, in Confusion. */
function attachmentTask(accord: boolean): Task {
  return async (actor, id) => {
    const { rank, name, of: feeling } = actor.traits.find((each) => each.id === id) ?? { rank: 0, name: "", of: "" };
    if (!rank) return;
    const confusion: Pool = newPool(foundry.utils.randomID(), "confusion", { dice: rank, name });
    const change: Change = accord ? { type: "count", key: "will", by: rank } : { type: "add", pools: [confusion] };
    const values = { feeling, name, dice: counted("MBEZ.Degrees.Dice", rank) };
    const line = t(accord ? "MBEZ.Degrees.Attachment.Heeded" : "MBEZ.Degrees.Attachment.Defied", values);
    await announce(actor, t("MBEZ.Degrees.List.attachment.one"), [line], [change]);
  };
}

const buyEvent: Task = async (actor) => {
  const title = t("MBEZ.Degrees.Event.Title");
  const what = textField("what", t("MBEZ.Degrees.Event.What"), t("MBEZ.Degrees.Event.Usual"));
  const price = numberField("price", t("MBEZ.Degrees.Event.Price"), 1);
  const event = await askFields({
    title,
    hint: t("MBEZ.Degrees.Event.Hint"),
    fields: [what, price],
    submit: { label: title, icon: "fa-feather" },
    read: (values) => ({ what: readName(values, what), price: readNumber(values, price, 1, actor.story) }),
  });
  if (!event) return;
  const lines = [event.what, t("MBEZ.Degrees.Event.Paid", { count: event.price })];
  await announce(actor, title, lines, [{ type: "count", key: "story", by: -event.price }]);
};

export const TASKS: Record<string, Task> = {
  add,
  edit,
  remove: ({ parent }, id) => removeEntry({ actor: parent.uuid, id }),
  roll: (actor, key, skipDialog) => rollAction(actor, key, { skipDialog }),
  needs: (actor, key, skipDialog) => rollNeeds(actor, key === "addiction" ? key : "needs", { skipDialog }),
  async background(actor, id) {
    const pool = actor.pools.find((each) => each.id === id);
    if (pool) await rollBackground(actor, pool);
  },
  heed: attachmentTask(true),
  defy: attachmentTask(false),
  buyEvent,
  random: rollRanks,
  templates: startFromTemplate,
  points: rollPoints,
  advance: addTemplate,
  end: askAndEnd,
  rules: openRulebook,
};
