import type { Data, Source } from "../../protocol";
import { Hooks } from "../common/hooks";
import { deprecated } from "../common/problems";
import { isV14 } from "../common/release";
import { DataModel } from "../data/data-model";
import { DataField } from "../data/fields";
import { V14_MODES } from "../documents/message-modes";
import { CONFIG } from "./config";
import { game } from "./game";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "user" | "client";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}

export interface MenuConfig {
  namespace: string;
  key: string;
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options?: object): unknown };
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  readonly #stored: Source[];

  /** World settings can be read from `init` on, which is before their documents exist. */
  constructor(stored: Source[]) {
    this.#stored = stored;
  }

  register(namespace: string, key: string, options: Partial<SettingConfig>): void {
    if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting.");
    const id = `${namespace}.${key}`;
    const initial = options.type instanceof DataField ? options.type.getInitialValue() : null;
    this.settings.set(id, { scope: "client", default: initial, ...options, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, options: Omit<MenuConfig, "namespace" | "key">): void {
    if (typeof options.type !== "function") throw new Error("A settings menu needs an application class as its type.");
    this.menus.set(`${namespace}.${key}`, { ...options, namespace, key: `${namespace}.${key}` });
  }

  get(namespace: string, key: string): unknown {
    if (isV14() && namespace === "core" && key === "rollMode") {
      deprecated("The core.rollMode setting", "core.messageMode");
      return Object.keys(V14_MODES).find((old) => V14_MODES[old] === this.get("core", "messageMode"));
    }
    const config = this.#config(`${namespace}.${key}`);
    const json = config.scope === "client" ? localStorage.getItem(config.id) : this.#record(config)?.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : config.default);
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(`${namespace}.${key}`);
    const json = JSON.stringify(checked(config, value === undefined ? config.default : value));
    if (config.scope === "client") {
      const changed = localStorage.getItem(config.id) !== json;
      localStorage.setItem(config.id, json);
      if (changed) this.announce(config.id, options, game.userId);
      if (changed) Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    } else {
      if (!game.ready) throw new Error("You may not set a world-level setting before the game is ready.");
      const existing = game.worldSettings.get(this.#record(config)?._id);
      const data = { key: config.id, value: json, user: config.scope === "user" ? game.userId : null };
      await (existing ? existing.update({ value: json }, options) : CONFIG.Setting.documentClass.create(data, options));
    }
    return this.get(namespace, key);
  }

  announce(id: string, options: Data, userId: string): void {
    const config = this.settings.get(id);
    config?.onChange?.(this.get(config.namespace, config.key), options, userId);
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #record({ id, scope }: SettingConfig): Source | undefined {
    return this.#stored.findLast(({ key, user }) => key === id && (scope === "user" ? user === game.userId : !user));
  }
}

function isModel(type: unknown): type is typeof DataModel {
  return typeof type === "function" && type.prototype instanceof DataModel;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(value, undefined as never);
  if (isModel(type)) return type.fromSource(structuredClone(value) as Data);
  return type === String || type === Number || type === Boolean ? (type as (raw: unknown) => unknown)(value) : value;
}

function checked({ id, type }: SettingConfig, value: unknown): unknown {
  if (isModel(type)) return new type(JSON.parse(JSON.stringify(value)) as Data);
  if (!(type instanceof DataField)) return value;
  const cleaned = type.clean(value);
  const failure = type.validate(cleaned);
  if (failure) throw new Error(`${id}: ${failure.message}`);
  return cleaned;
}
