/** What the button on a trait's row does, and what a trait asks when it is dropped on a sheet. */
import { postCard } from "../../../../core/cards/log";
import { sendCommand } from "../../../../core/commands/send";
import { itemsOf } from "../../../../core/data/item-model";
import { update } from "../../../../core/foundry/types";
import { chosenVisibility } from "../../../../core/foundry/versions";
import { Refusal } from "../../../../core/refusal";
import { nameOf } from "../../../../core/table/actors";
import { named, throwDice } from "../../cards/actor-roll";
import { requireLifePoints, type TraitCard } from "../../cards/trait-card";
import type { MasterBookActor } from "../../data/actor";
import { TraitModel } from "../../data/traits";
import { needsChoice } from "../../rules/trait-choice";
import { rollCheck } from "../roll-check";
import type { RollOptions } from "../roll-dialog";
import { askChoice } from "./ask-choice";

/** Ruling 1: with no skill, tens stand. */
const BARE_ROLL = { ratings: [], modifiers: [], dn: null, openEnded: false };

export async function useTrait(
  actor: MasterBookActor,
  trait: TraitModel,
  options: RollOptions = {},
): Promise<ChatMessage.Implementation | null> {
  const { kind, value, rolls } = trait.action;
  const title = trait.fullName;
  if (!kind) return null;
  if (kind === "check") return rollCheck(actor, rolls, { dn: value, title, ...options });

  const { visibility = chosenVisibility() } = options;
  const posting = { type: "trait", summary: title, actor: actor.parent, visibility };
  const card = {
    title,
    img: trait.parent.img ?? "",
    owner: named(actor.parent),
    action: kind,
    value,
    roll: null,
    paid: false,
  };
  if (kind !== "lifePoints") {
    const { roll, dice } = await throwDice(actor, BARE_ROLL, visibility !== "blind");
    return postCard<TraitCard>({ ...posting, card: { ...card, roll }, rolls: [dice] });
  }
  const cost = Math.abs(value);
  requireLifePoints(actor.parent, cost);
  const message = await postCard<TraitCard>({ ...posting, card: { ...card, value: cost } });
  await sendCommand(message, "apply");
  return message;
}

export async function changeChoice(trait: TraitModel): Promise<void> {
  const chosen = await askChoice(trait.parent.name, trait);
  if (chosen) await update(trait.parent, { "system.chosen": chosen });
}

/** `create` makes the actor's copy. It is not called if the user closes the question. */
export async function takeTrait(
  actor: Actor.Implementation,
  trait: TraitModel,
  create: () => Promise<Item.Implementation | null>,
): Promise<Item.Implementation | null> {
  const held = trait.key && itemsOf(actor, TraitModel).some(({ key }) => key === trait.key);
  if (held && !trait.repeatable && !game.user.isGM) {
    throw new Refusal("MBEZ.Trait.OnlyOnce", { name: nameOf(actor), trait: trait.parent.name });
  }
  if (!needsChoice(trait)) return create();
  const chosen = await askChoice(trait.parent.name, trait);
  const item = chosen && (await create());
  if (item) await update(item, { "system.chosen": chosen });
  return item;
}
