import type { Data } from "../../protocol";
import type { User } from "../common/classes";
import { deepClone, getProperty, isPlainObject, setProperty } from "../common/objects";
import { deprecated } from "../common/problems";
import { isV14 } from "../common/release";
import { ArrayField, DocumentIdField, HTMLField, SchemaField, SetField, StringField } from "../data/fields";
import { CONFIG } from "../game/config";
import { game } from "../game/game";
import { fromUuidSync } from "../game/uuid";
import { ClientDocument } from "./document";
import { CHANGE_TYPES, parseOrKeep, type EffectChange } from "./effect-changes";
import { baseSchema, flag, image, number, object, requiredName, text, typedSchema, type Schema } from "./schema";

const SHOW_ICON_ALWAYS = 2;
const V13_UNITS = ["seconds", "rounds", "turns"];

function optionalText(initial: string | null = null): StringField {
  return new StringField({ required: true, nullable: true, blank: false, initial });
}

function v13Schema(): Schema {
  const change = new SchemaField({ key: text(), value: text(), mode: number(2), priority: number(null) });
  const counts = [...V13_UNITS, "startTime", "startRound", "startTurn"].map((key) => [key, number(null)] as const);
  const duration = new SchemaField({ ...Object.fromEntries(counts), combat: new DocumentIdField() });
  return { changes: new ArrayField(change), duration };
}

function v14Schema(): Schema {
  const duration = { value: number(null), units: text("seconds"), expiry: optionalText(), expired: flag() };
  return { duration: new SchemaField(duration), start: object(), showIcon: number(1) };
}

function migrateToV14(source: Data): void {
  if (Array.isArray(source.changes)) {
    const changes = (source.changes as EffectChange[]).map(({ mode = 2, value, ...rest }) => {
      return { type: CHANGE_TYPES[mode], phase: "initial", ...rest, value: parseOrKeep(value) };
    });
    setProperty(source, "system.changes", changes);
    delete source.changes;
  }
  const { duration } = source;
  if (!isPlainObject(duration)) return;
  const units = V13_UNITS.find((key) => typeof duration[key] === "number");
  if (units) Object.assign(duration, { value: duration[units], units, expiry: "turnStart" });
  if (typeof duration.startTime === "number") setProperty(source, "start.time", duration.startTime);
}

/** The table stores durations but never expires an effect. */
export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";

  declare disabled: boolean;
  declare transfer: boolean;
  declare description: string;
  declare origin: string | null;
  declare statuses: Set<string>;
  declare duration: Data;

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      ...typedSchema("ActiveEffect", "base"),
      ...(isV14() ? v14Schema() : v13Schema()),
      name: requiredName(),
      img: image(),
      disabled: flag(),
      transfer: flag(true),
      description: new HTMLField(),
      origin: optionalText(),
      tint: text("#ffffff"),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      sort: number(0),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14()) migrateToV14(source);
    return super.migrateData(source);
  }

  static override cleanData(source: Data = {}): Data {
    const cleaned = super.cleanData(source);
    if (isV14() && cleaned.type === "base") (cleaned.system as Data).changes ??= [];
    return cleaned;
  }

  static async fromStatusEffect(statusId: string, context: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, name, statuses = [], ...rest } = deepClone(status);
    const data = {
      showIcon: SHOW_ICON_ALWAYS,
      ...rest,
      name: game.i18n.localize(name),
      statuses: [...new Set([id, ...statuses])],
    };
    if (data.statuses.length > 1 && !data._id) throw new Error("A status with implicit statuses needs a static _id.");
    return CONFIG.ActiveEffect.documentClass._fromStatusEffect(statusId, data, context);
  }

  static async _fromStatusEffect(_statusId: string, data: Data, context: Data): Promise<ActiveEffect> {
    return new this(data, context);
  }

  /** In v13 the field of this name hides this getter. */
  get changes(): EffectChange[] {
    deprecated("ActiveEffect#changes", "ActiveEffect#system.changes");
    return getProperty(this.system, "changes") as EffectChange[];
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): ClientDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }

  get isTemporary(): boolean {
    if (isV14()) return this.duration.value !== null || this.duration.expiry !== null;
    return V13_UNITS.some((key) => Number(this.duration[key]) > 0) || this.statuses.size > 0;
  }

  get sourceName(): string {
    return this.origin ? String(fromUuidSync(this.origin, { strict: false })?.name ?? "Unknown") : "None";
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName !== "Actor") return;
    const startPath = isV14() ? "start.time" : "duration.startTime";
    this.updateSource({ transfer: false, [startPath]: getProperty(this, startPath) ?? game.time.worldTime });
  }
}
