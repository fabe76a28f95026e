/** A bad argument throws, for the macro's author. What the game refuses is a warning, for whoever ran the macro. */
import { cardOf } from "../../../../core/cards/card-model";
import { sendCommand } from "../../../../core/cards/send";
import { flag, oneOf, readOptions, text, whole, wholeOrNull } from "../../../../core/foundry/macro-args";
import { orWarn } from "../../../../core/foundry/refusal";
import { VISIBILITIES } from "../../../../core/foundry/versions";
import { readActor, readActors, readTokens } from "../../../../core/world/macro-subjects";
import { requireOwn } from "../../../../core/world/selection";
import type { AttackCard } from "../../cards/attack/state";
import { modifiers } from "../../cards/macro-modifiers";
import { requireMasterBook } from "../../data/actor";
import { postDamage } from "../../rolls/deal-damage";
import { rollAttack } from "../../rolls/roll-attack";
import { readSubject, readWeapon } from "./api-subjects";
import { rollAsAsked } from "./roll-as-asked";
import { findWeapon } from "./weapons";

type Card = Promise<ChatMessage.Implementation | null>;

const ROLL_OPTIONS = { dn: wholeOrNull, modifiers, skipDialog: flag, visibility: oneOf(VISIBILITIES) };

export function roll(who: unknown, what: unknown, options: unknown): Card {
  return orWarn(async () => {
    const key = readSubject(what);
    const checked = readOptions(options, ROLL_OPTIONS);
    return rollAsAsked(requireMasterBook(requireOwn(await readActor(who, "actor"))), key, checked);
  });
}

export function attack(who: unknown, weapon: unknown, options: unknown): Card {
  return orWarn(async () => {
    const wanted = readWeapon(weapon);
    const checked = readOptions(options, { ...ROLL_OPTIONS, use: oneOf(["melee", "ranged"]), targets: readTokens });
    const actor = requireMasterBook(requireOwn(await readActor(who, "actor")));
    return rollAttack(actor, findWeapon(actor, wanted), checked);
  });
}

export function applyDamage(targets: unknown, value: unknown, options: unknown): Card {
  return orWarn(async () => {
    const checked = readOptions(options, { name: text, damageType: text, ignoresArmor: flag, apply: flag });
    const { apply = true, ...hazard } = checked;
    const message = await postDamage({ ...hazard, value: whole(value, "value", 0) }, await readActors(targets));
    if (apply) await applyRows(message);
    return message;
  });
}

/** Presses each Apply button that this user has. The other rows wait for someone who may. */
async function applyRows(message: ChatMessage.Implementation): Promise<void> {
  const viewer = cardOf(message)?.viewer;
  if (!viewer) return;
  for (const { id: row } of (viewer.card as AttackCard).targets) {
    if (viewer.offer("apply", { row })) await orWarn(() => sendCommand(message, "apply", { row }));
  }
}
