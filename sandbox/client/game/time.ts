import type { Data } from "../../protocol";
import { Hooks } from "../common/hooks";
import { game } from "./game";

/** World time in seconds, kept in the `core.time` setting. */
export class GameTime {
  #worldTime: number;

  constructor() {
    const onChange = (time: unknown, options: Data, userId: string): void => {
      const delta = Number(time) - this.#worldTime;
      this.#worldTime = Number(time);
      Hooks.callAll("updateWorldTime", time, delta, options, userId);
    };
    game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
    this.#worldTime = game.settings.get("core", "time") as number;
  }

  get worldTime(): number {
    return this.#worldTime;
  }

  get serverTime(): number {
    return Date.now();
  }

  async advance(seconds: number, options?: Data): Promise<number> {
    return this.set(this.worldTime + seconds, options);
  }

  async set(time: number, options?: Data): Promise<number> {
    await game.settings.set("core", "time", time, options);
    return this.worldTime;
  }
}
