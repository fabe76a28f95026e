import { Hooks } from "../common/hooks";
import type { Actor } from "../documents/actor";
import type { TokenDocument } from "../documents/token";
import { game } from "../game/game";

/** A token as it stands on the viewed scene: what Foundry calls a placeable. */
export class Token {
  #controlled = false;

  constructor(
    readonly document: TokenDocument,
    readonly layer: { readonly placeables: Token[]; readonly controlled: Token[] },
  ) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get center(): { x: number; y: number } {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get controlled(): boolean {
    return this.#controlled;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of this.layer.controlled) if (other !== this) other.release();
    if (this.isOwner && !this.#controlled) {
      this.#controlled = true;
      Hooks.callAll("controlToken", this, true);
    }
    return this.#controlled;
  }

  release(): boolean {
    if (this.#controlled) {
      this.#controlled = false;
      Hooks.callAll("controlToken", this, false);
    }
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    for (const other of releaseOthers ? this.layer.placeables : []) {
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    if (targeted) game.user.targets.add(this);
    else game.user.targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}
