import { SYSTEM_ID } from "./names";
import { once } from "./once";

/** A setting, or a button in Foundry's settings window. */
export interface SettingsEntry {
  /** Call during `init`. */
  register(): void;
  /** Shows or hides it in that window, as its ruleset is switched on or off. */
  offer(shown: boolean): void;
}

export interface Setting<Value> extends SettingsEntry {
  get(): Value;
  set(value: Value): Promise<unknown>;
}

export interface SettingOptions<Value> {
  default: Value;
  type: unknown;
  /** False keeps it out of Foundry's settings window. */
  config?: boolean;
  scope?: "world" | "client" | "user";
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  requiresReload?: boolean;
  onChange?: (value: Value) => void;
}

interface Settings {
  settings: Map<string, { config: boolean }>;
  menus: Map<string, object>;
  registerMenu(scope: string, key: string, options: object): void;
  register(scope: string, key: string, options: object): void;
  get(scope: string, key: string): unknown;
  set(scope: string, key: string, value: unknown): Promise<unknown>;
}

/** The types allow only the keys that they were told of. */
export function settings(): Settings {
  return game.settings as unknown as Settings;
}

/** A typed setting, a world's unless it says otherwise. Its texts are `MBEZ.Setting.<key>.name` and `.hint`. */
export function defineSetting<Value>(key: string, options: SettingOptions<Value>): Setting<Value> {
  const texts = options.config === false ? {} : { name: `MBEZ.Setting.${key}.name`, hint: `MBEZ.Setting.${key}.hint` };
  return {
    get: () => settings().get(SYSTEM_ID, key) as Value,
    set: (value) => settings().set(SYSTEM_ID, key, value),
    register: () => settings().register(SYSTEM_ID, key, { scope: "world", config: true, ...texts, ...options }),
    offer(shown) {
      const registered = settings().settings.get(`${SYSTEM_ID}.${key}`);
      if (registered) registered.config = shown && options.config !== false;
    },
  };
}

/**
 * A GM's button in the settings window. Its texts are `MBEZ.Setting.<key>.name`, `.label` and `.hint`; `icon` is a Font
 * Awesome class. Foundry wants a window class, which here only calls `open`, so the real window can load on demand.
 */
export function defineMenu(key: string, icon: string, open: () => Promise<unknown>): SettingsEntry {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await once(key, open);
      return this;
    }
  }
  const register = (): void =>
    settings().registerMenu(SYSTEM_ID, key, {
      name: `MBEZ.Setting.${key}.name`,
      label: `MBEZ.Setting.${key}.label`,
      hint: `MBEZ.Setting.${key}.hint`,
      icon: `fa-solid ${icon}`,
      type: Opener,
      restricted: true,
    });
  return { register, offer: (shown) => (shown ? register() : void settings().menus.delete(`${SYSTEM_ID}.${key}`)) };
}
