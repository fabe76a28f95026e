import { flag, wholeOrNull } from "../../../core/foundry/macro-args";
import { Refusal } from "../../../core/foundry/refusal";
import { same } from "../../../core/rules/same";
import type { MasterBookActor } from "../data/actor";
import type { Subject } from "../data/terms";
import type { AnnouncedTerms } from "./actor-roll";
import { modulesAllow } from "./hooks";
import { readModifiers as modifiers } from "./open-terms";

/** Lets modules change a roll, or cancel it with null. It comes before the dialog, so that the odds count their changes. */
export function preRoll(
  actor: MasterBookActor,
  { attribute, skill }: Subject,
  terms: AnnouncedTerms,
  item: Item.Implementation | null = null,
): AnnouncedTerms | null {
  const about = { attribute, skill: skill?.key ?? "", item };
  const roll = { ...about, dn: terms.dn, modifiers: structuredClone(terms.modifiers), openEnded: terms.openEnded };
  if (!modulesAllow("preRoll", actor.parent, roll)) return null;
  try {
    return {
      ...terms,
      about,
      dn: roll.dn === terms.dn ? terms.dn : wholeOrNull(roll.dn, "dn"),
      modifiers: same(roll.modifiers, terms.modifiers) ? terms.modifiers : modifiers(roll.modifiers, "modifiers"),
      openEnded: flag(roll.openEnded, "openEnded"),
    };
  } catch (error) {
    throw new Refusal("MBEZ.Hook.BadRoll", { problem: (error as Error).message });
  }
}
