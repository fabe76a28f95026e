import type { Data } from "../../protocol";
import type { Actor, Scene, User } from "../common/classes";
import { OWNERSHIP } from "../common/constants";
import { applyDelta } from "../common/delta";
import { getProperty } from "../common/objects";
import { DataModel } from "../data/data-model";
import { DocumentIdField } from "../data/fields";
import { CONFIG } from "../game/config";
import { game } from "../game/game";
import type { Combatant } from "./combatant";
import { ClientDocument } from "./document";
import type { Point } from "./grid";
import { tokenSchema } from "./prototype-token";
import { flag, number, object, type Schema } from "./schema";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends ClientDocument {
  static override documentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  static override defineSchema(): Schema {
    return {
      ...tokenSchema(),
      _id: new DocumentIdField(),
      actorId: new DocumentIdField(),
      delta: object(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      sort: number(0),
      hidden: flag(),
      locked: flag(),
    };
  }

  static async createCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<ClientDocument[]> {
    if (!combat && !game.user.isGM) throw new Error("There is no active combat encounter.");
    const encounter = combat ?? (await CONFIG.Combat.documentClass.create({ active: true }));
    const data = tokens
      .filter((token) => !encounter?.getCombatantsByToken(token).length)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return encounter?.createEmbeddedDocuments("Combatant", data) ?? [];
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (!syntheticActors.has(this)) {
      const source = applyDelta(base._source, this._source.delta as Data);
      syntheticActors.set(this, new CONFIG.Actor.documentClass(source, { parent: this, strict: false }));
    }
    return syntheticActors.get(this) ?? null;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? (this.actorId ? OWNERSHIP.NONE : OWNERSHIP.OWNER);
  }

  /** Bring an unlinked token's actor up to date with its base actor and its delta. */
  rebuildActor(): void {
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!actor || !base) return;
    const source = applyDelta(base._source, this._source.delta as Data);
    Object.assign(actor._source, CONFIG.Actor.documentClass.cleanData(source));
    actor.reset();
  }

  getSize(): { width: number; height: number } {
    const size = this.parent?.grid.size ?? 100;
    return { width: this.width * size, height: this.height * size };
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation } = {}): Required<Point> {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[barName].attribute;
    const system = this.actor?.system;
    if (!attribute || !system) return null;
    const held = getProperty(system, attribute);
    const stored = (path: string): boolean => !(system instanceof DataModel) || !!system.schema.getField(path);
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: stored(attribute) };
    const [value, max] = [getProperty(held, "value"), getProperty(held, "max")];
    if (value === undefined || max === undefined) return null;
    return { type: "bar", attribute, value: Number(value), max: Number(max), editable: stored(`${attribute}.value`) };
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (active) await TokenDocument.createCombatants([this]);
    else await this.combatant?.delete();
    return this.inCombat;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if (["delta", "==delta", "actorId", "actorLink"].some((key) => key in changes)) this.rebuildActor();
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) app.close({ submit: false });
    if (userId !== game.userId) return;
    for (const combat of game.combats) {
      const ids = combat.getCombatantsByToken(this).map(({ id }) => id);
      void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }
}
