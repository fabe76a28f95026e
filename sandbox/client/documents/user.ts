import type { Data } from "../../protocol";
import type { Actor, Macro } from "../common/classes";
import { OWNERSHIP, ROLES } from "../common/constants";
import { fromKeyForm } from "../common/operators";
import { hasPermission } from "../common/permissions";
import { connection } from "../game/connection";
import { game } from "../game/game";
import { ClientDocument } from "./document";
import { baseSchema, ForeignDocumentField, image, number, object, requiredName, text, type Schema } from "./schema";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

/** The token placeables that a user has targeted. The canvas fills it. */
export class UserTargets extends Set<{ id: string }> {
  get ids(): string[] {
    return [...this].map(({ id }) => id);
  }
}

export class User extends ClientDocument {
  static override documentName = "User";

  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<number, string>;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      name: requiredName(),
      role: number(ROLES.PLAYER, { choices: Object.values(ROLES) }),
      color: text("#888888"),
      avatar: image(),
      character: new ForeignDocumentField("Actor"),
      hotbar: object(),
    };
  }

  get active(): boolean {
    return connection.activeUserIds.has(this.id);
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isTrusted(): boolean {
    return this.hasRole("TRUSTED");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  override getUserLevel(user: User = game.user): number {
    return user.id === this.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  hasRole(role: keyof typeof ROLES | number, { exact = false } = {}): boolean {
    const level = typeof role === "string" ? ROLES[role] : role;
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this, permission);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    const slots = HOTBAR_SLOTS.slice((page - 1) * 10, page * 10);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<this | undefined> {
    const target = slot ? Number(slot) : HOTBAR_SLOTS.find((free) => !(free in this.hotbar));
    if (!target || !HOTBAR_SLOTS.includes(target)) throw new Error("Invalid hotbar slot requested.");
    const hotbar: Data = macro ? { [target]: macro.id } : { [`-=${target}`]: null };
    if (fromSlot && fromSlot !== target) hotbar[`-=${fromSlot}`] = null;
    return this.update({ hotbar: fromKeyForm(hotbar) });
  }
}
