import type { Data } from "../../protocol";
import { deprecated } from "../common/problems";
import { isV14 } from "../common/release";
import { game } from "../game/game";

/* v13 calls a message's audience its roll mode, and v14 its message mode. */

export const V14_MODES: Record<string, string> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
};

export function modeKey(): "messageMode" | "rollMode" {
  return isV14() ? "messageMode" : "rollMode";
}

export function modeOption(mode: string | undefined): Data {
  return mode ? { [modeKey()]: mode } : {};
}

/** The mode that an options object asks for, in the running generation's words. */
export function requestedMode(options: Data): string | undefined {
  if (!isV14() || typeof options.rollMode !== "string") return options[modeKey()] as string | undefined;
  deprecated("The rollMode option", "messageMode");
  return V14_MODES[options.rollMode];
}

export function applyMode(data: Data, requested?: string): Data {
  const mode = !requested || requested === "roll" ? (game.settings.get("core", modeKey()) as string) : requested;
  const known = isV14() ? [...Object.values(V14_MODES), "ic"] : Object.keys(V14_MODES);
  if (!known.includes(mode)) throw new Error(`"${mode}" is not a ${modeKey()} in v${game.release.generation}.`);
  const audience = V14_MODES[mode] ?? mode;
  if (audience === "self") data.whisper = [game.userId];
  else if (audience === "public" || audience === "ic") data.whisper = [];
  else if (!(data.whisper as unknown[] | undefined)?.length) {
    data.whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  }
  data.blind = audience === "blind";
  return data;
}
