import { SYSTEM_ID } from "./names";

export interface Setting<Value> {
  get(): Value;
  set(value: Value): Promise<unknown>;
  /** Call during `init`. */
  register(): void;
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
  register(scope: string, key: string, options: object): void;
  get(scope: string, key: string): unknown;
  set(scope: string, key: string, value: unknown): Promise<unknown>;
}

/** A typed setting, a world's unless it says otherwise. Its texts are `MBEZ.Setting.<key>.name` and `.hint`. */
export function defineSetting<Value>(key: string, options: SettingOptions<Value>): Setting<Value> {
  const settings = (): Settings => game.settings as unknown as Settings;
  const texts = options.config === false ? {} : { name: `MBEZ.Setting.${key}.name`, hint: `MBEZ.Setting.${key}.hint` };
  return {
    get: () => settings().get(SYSTEM_ID, key) as Value,
    set: (value) => settings().set(SYSTEM_ID, key, value),
    register: () => settings().register(SYSTEM_ID, key, { scope: "world", config: true, ...texts, ...options }),
  };
}
