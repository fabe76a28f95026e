/** Who may do what. Each check takes the user, because the writer runs them for whoever sent the command. */
import { redrawRecentCards } from "../cards/log";
import { actorAt, modelOf } from "../data/actor-model";
import { defineSetting } from "../foundry/settings";
import { NotOffered, Refusal } from "../refusal";

type Asking = { user: User.Implementation; message: ChatMessage.Implementation };

/** An actor as a card remembers it. */
export interface Named {
  actor: string;
  name: string;
}

export const playersApplyDamage = defineSetting<boolean>("playersApplyDamage", {
  type: Boolean,
  default: true,
  onChange: () => redrawRecentCards(),
});

export function notYours(): never {
  throw new NotOffered("MBEZ.Refusal.NotYours");
}

export function owns(user: User.Implementation, uuid: string): boolean {
  return user.isGM || (actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false);
}

/** Foundry's `isContentVisible`, for any user. */
export function canSee({ user, message }: Asking): boolean {
  if (!message.whisper.length || message.whisper.includes(user.id ?? "")) return true;
  return message.author === user && !message.blind;
}

export function requireGM({ user }: Asking): void {
  if (!user.isGM) throw new NotOffered("MBEZ.Refusal.GMOnly");
}

/** Without a GM, a user can write only a card that they authored. */
export function requireWriter(message: ChatMessage.Implementation): void {
  if (!message.canUserModify(game.user, "update")) throw new Refusal("MBEZ.Refusal.NeedsGM");
}

export function requireActor({ actor, name }: Named): Actor.Implementation {
  const found = actorAt(actor);
  if (!found) throw new Refusal("MBEZ.Refusal.ActorGone", { name });
  return found;
}

/** When the actor is gone, the card's author is still told why their button no longer works. */
export function requireOwner({ user, message }: Asking, named: Named): Actor.Implementation {
  if (!owns(user, named.actor) && (actorAt(named.actor) || message.author !== user)) notYours();
  return requireActor(named);
}

/** Damage to a player character waits for its owner or the GM. Damage to an NPC may be the attacker's to apply. */
export function mayDamage(asking: Asking, attacker: string, target: string): boolean {
  const { user, message } = asking;
  if (user.isGM) return true;
  if (!canSee(asking)) return false;
  const isAttacker = owns(user, attacker) || message.author === user;
  return owns(user, target) || (isAttacker && playersApplyDamage.get() && (modelOf(actorAt(target))?.isNpc ?? true));
}
