/** One bonus roll by one actor, as every MasterBook card stores it. */
import { type ActorRef, named, namedSchema } from "../../../core/cards/named";
import {
  choice,
  type Field,
  flag,
  integer,
  list,
  optionalInteger,
  parts,
  partSchema,
  record,
  type Schema,
} from "../../../core/foundry/fields";
import type { MasterBookActor } from "../data/actor";
import { BonusRoll } from "../dice/bonus-roll";
import { badLuckUpTo } from "../rules/character/item-modifiers";
import { type Chain, type Check, type CheckTerms, type Modifier, ratingOf } from "../rules/dice/check";

export interface Opponent extends ActorRef {
  npc: boolean;
}

/** Where a roll's DN came from, which decides who may see it. */
export interface DnOrigin {
  /** The GM set the DN, or a modifier of it. */
  secretDn?: boolean;
  /** Those whose own numbers set it. */
  dnFrom?: Opponent[];
}

export interface ActorRoll extends Check, ActorRef, DnOrigin {
  npc: boolean;
  /** The highest double that brings this actor bad luck, or 0. */
  badLuck: number;
  /** Who cancelled the Life Point; empty until someone does. */
  canceller: ActorRef;
}

export const NOBODY: Readonly<ActorRef> = { actor: "", name: "" };

export function modifiersField(): Field<Modifier[]> {
  return list(record<Modifier>({ ...partSchema(), on: choice(["dn", "total"]) }));
}

export function actorRollSchema(): Schema<ActorRoll> {
  const chains = (): Field<Chain[]> => list(list(integer(1, { min: 1, max: 10 })));
  return {
    ...namedSchema(),
    npc: flag(),
    badLuck: integer(),
    ratings: parts(),
    modifiers: modifiersField(),
    dn: optionalInteger(),
    secretDn: flag(),
    dnFrom: list(record<Opponent>({ ...namedSchema(), npc: flag() })),
    openEnded: flag(),
    dice: chains(),
    lifePoint: choice(["", "spent", "cancelled"]),
    lifePointDice: chains(),
    canceller: record(namedSchema()),
  };
}

export type RollTerms = CheckTerms & DnOrigin;

export interface Thrown {
  roll: ActorRoll;
  /** For the message's `rolls`, or for a step's `showDice`. */
  dice: BonusRoll;
}

/** `byHand` lets a user who enters their own dice do so. The writer must never wait for that, nor a blind roll show it. */
export async function throwDice(actor: MasterBookActor, terms: RollTerms, byHand = false): Promise<Thrown> {
  const { ratings, modifiers, dn, openEnded, secretDn = false, dnFrom = [] } = terms;
  const dice = BonusRoll.forRating(ratingOf(terms), openEnded);
  await dice.evaluate({ allowInteractive: byHand });
  const roll: ActorRoll = {
    ...named(actor.parent),
    npc: actor.isNpc,
    badLuck: badLuckUpTo(actor.itemsInEffect),
    ratings,
    modifiers,
    dn,
    secretDn,
    dnFrom,
    openEnded,
    dice: dice.chains,
    lifePoint: "",
    lifePointDice: [],
    canceller: { ...NOBODY },
  };
  return { roll, dice };
}
