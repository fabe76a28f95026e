import { isOurs } from "../foundry/tab";
import type { Options } from "../foundry/types";
import { update } from "../foundry/update";
import { isRecord, same } from "../rules/same";
import { ActorModel, modelOf } from "./actor-model";

type TokenDoc = TokenDocument.Implementation;

/**
 * The actor of a game with no type for NPCs, where only ownership tells a hero from an enemy. A player's character is
 * linked to its tokens; each token of the GM's is a character of its own. The GM can still set either in the prototype.
 */
export abstract class OneTypeModel<State extends object, Event> extends ActorModel<State, Event> {
  protected override async _preCreate(
    data: Options,
    options: Options,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // Whoever creates an actor will own it.
    if (!user.isGM || this.parent.hasPlayerOwner) this.parent.updateSource({ prototypeToken: { actorLink: true } });
  }

  protected override async _preUpdate(
    changes: Options,
    options: Options,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!Object.keys(changes).some((key) => key.includes("ownership"))) return;
    // A folder's actors change hands in one operation, and share its options.
    const played = isRecord(options.masterbookPlayed) ? options.masterbookPlayed : {};
    options.masterbookPlayed = { ...played, [this.parent.id ?? ""]: this.parent.hasPlayerOwner };
  }

  protected override _onUpdate(changed: Options, options: Options, userId: string): void {
    super._onUpdate(changed, options, userId);
    const { parent: actor } = this;
    const played = options.masterbookPlayed;
    const changedHands = isRecord(played) && played[actor.id ?? ""] === !actor.hasPlayerOwner;
    if (changedHands && isOurs(options) && game.user.isGM && !actor.isToken && !actor.pack) void handOver(actor);
  }
}

async function handOver(actor: Actor.Implementation): Promise<void> {
  const actorLink = actor.hasPlayerOwner;
  await update(actor, { prototypeToken: { actorLink } });
  if (!actorLink) return;

  // Several tokens on one scene are a group, which stays one.
  const placed = game.scenes.map((scene) => scene.tokens.filter(({ actorId }) => actorId === actor.id));
  const lone = placed.flatMap((tokens) => (tokens.length === 1 ? tokens : [])).filter((token) => !token.actorLink);
  const changed = lone.filter((token) => !same(ownPart(token.actor), ownPart(actor)));
  // Linking hides what was done on a token's own sheet, so that moves to the actor. Two stories cannot both.
  const [only] = changed.length === 1 && !placed.flat().some((token) => token.actorLink) ? changed : [];
  if (only) await takeFrom(only, actor);
  for (const token of lone) if (token === only || !changed.includes(token)) await update(token, { actorLink });
}

function ownPart(actor: Actor.Implementation | null): object {
  const { system, effects } = actor?.toObject() ?? {};
  return { system, effects };
}

async function takeFrom({ actor: copy }: TokenDoc, actor: Actor.Implementation): Promise<void> {
  if (!copy) return;
  await update(actor, { system: copy.toObject().system });
  // The icons of the game's own statuses follow its state.
  const followed = Object.keys(modelOf(actor)?.statuses ?? {});
  const effects = copy.effects.filter(
    ({ id, statuses }) => !actor.effects.has(id ?? "") && !followed.some((status) => statuses.has(status)),
  );
  if (effects.length)
    await actor.createEmbeddedDocuments(
      "ActiveEffect",
      effects.map((effect) => effect.toObject()),
    );
}
