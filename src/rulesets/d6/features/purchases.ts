/** What a pip costs, and how the writer stores a purchase or an award. */
import { requireGM } from "../../../core/cards/rights";
import { updateState } from "../../../core/data/concurrent-update";
import { Refusal } from "../../../core/foundry/refusal";
import { nameOf } from "../../../core/world/actors";
import { type Args, asInteger, asOneOf, ownedActor } from "../../../core/world/command-args";
import { type D6Actor, requireD6 } from "../data/actor";
import type { D6Data } from "../data/actor-schema";
import { labelOf, offeredSkills, skillAt } from "../data/skills";
import { formatDieCode, MAX_CODE } from "../rules/die-code";
import { pipCost } from "../rules/growth";
import { ATTRIBUTES, isAttribute } from "../rules/skills";
import { MAX_POINTS } from "../rules/vitals";

type Points = Record<"characterPoints" | "fatePoints", number>;

interface Raise {
  key: string;
  /** The stored pips, and the whole code that they give. Effects neither raise nor lower the price. */
  stored: number;
  code: number;
  cost: number;
}

export function raiseOf(actor: D6Actor, key: string): Raise {
  const { attributes, skills } = actor._source as D6Data;
  if (isAttribute(key))
    return { key, stored: attributes[key], code: attributes[key], cost: pipCost(attributes[key], "attribute") };
  const stored = skills[key] ?? 0;
  const code = stored + attributes[skillAt(key)?.attribute ?? "dexterity"];
  return { key, stored, code, cost: pipCost(code, "skill") };
}

export function affordable(actor: D6Actor, key: string): Raise {
  const raise = raiseOf(actor, key);
  const points = actor.state.characterPoints;
  if (raise.stored >= MAX_CODE) throw new Refusal("MBEZ.D6.Refusal.AtMost", { name: labelOf(key) });
  if (raise.cost > points) throw new Refusal("MBEZ.D6.Refusal.TooDear", { cost: raise.cost, points });
  return raise;
}

export async function storePip(args: Args, user: User.Implementation): Promise<void> {
  const actor = requireD6(await ownedActor(args.actor, user));
  const key = asOneOf([...ATTRIBUTES, ...offeredSkills().map((skill) => skill.key)], args.key);
  const { stored, code, cost } = affordable(actor, key);
  if (code !== args.code)
    throw new Refusal("MBEZ.D6.Refusal.Raised", { name: labelOf(key), code: formatDieCode(code) });
  await addPoints(
    actor,
    { characterPoints: -cost, fatePoints: 0 },
    {
      [`system.${isAttribute(key) ? "attributes" : "skills"}.${key}`]: stored + 1,
      [`system.bought.${key}`]: (actor.bought[key] ?? 0) + 1,
    },
  );
}

export async function storeAward(args: Args, user: User.Implementation): Promise<void> {
  requireGM({ user });
  const points = { characterPoints: asInteger(args.characterPoints), fatePoints: asInteger(args.fatePoints) };
  if (points.characterPoints || points.fatePoints)
    await addPoints(requireD6(await ownedActor(args.actor, user)), points);
}

export function totalsWith({ storedState: base, parent }: D6Actor, points: Points): Points {
  const characterPoints = base.characterPoints + points.characterPoints;
  const fatePoints = base.fatePoints + points.fatePoints;
  if ([characterPoints, fatePoints].some((total) => total < 0 || total > MAX_POINTS)) {
    throw new Refusal("MBEZ.D6.Refusal.PointRange", { name: nameOf(parent), limit: MAX_POINTS });
  }
  return { characterPoints, fatePoints };
}

async function addPoints(actor: D6Actor, points: Points, more: Record<string, number> = {}): Promise<void> {
  const base = actor.storedState;
  const { characterPoints, fatePoints } = totalsWith(actor, points);
  const saved = await updateState(actor, {
    base,
    ours: { ...base, characterPoints, fatePoints },
    changes: { ...more, "system.characterPoints": characterPoints, "system.fatePoints": fatePoints },
    options: { masterbookPoints: true },
    isThis: (_, { masterbookPoints }) => masterbookPoints === true,
  });
  if (!saved) throw new Refusal("MBEZ.Refusal.NotSaved");
}
