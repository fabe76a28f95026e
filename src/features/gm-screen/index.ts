/** The GM screen: one window, with one button and one key, for whichever games are on. */
import { addDirectoryButton } from "../../core/foundry/menus";
import { SYSTEM_ID } from "../../core/foundry/names";
import { orWarn } from "../../core/foundry/refusal";
import { isOn } from "../../core/world/enabled-rulesets";
import type { Feature, Ruleset } from "../../core/world/ruleset";
import type { Screen, Tool } from "./screen";

// The types brand this value, which is what Foundry stores in a binding.
const SHIFT = "Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;

const SCREENS = new Map<string, () => Promise<Screen>>();
const ADDED: { id?: string; tools(): Tool[] }[] = [];

/** `load` is called for each redraw, so what it gives may follow the settings. It should import its code on demand. */
export function gmScreen(load: () => Promise<Screen>): Feature {
  return {
    init(ruleset) {
      if (!ruleset) return;
      if (!SCREENS.size) addWaysIn();
      SCREENS.set(ruleset.id, async () => {
        const screen = await load();
        const added = ADDED.flatMap(({ id, tools }) => (id === ruleset.id ? tools() : []));
        return { ...screen, tools: [...added, ...(screen.tools ?? [])] };
      });
    },
  };
}

/** For another feature's buttons, which come before the game's own. */
export function addScreenTools(ruleset: Ruleset | undefined, tools: () => Tool[]): void {
  ADDED.push({ id: ruleset?.id, tools });
}

export function hasScreen(id: string): boolean {
  return SCREENS.has(id);
}

/** With no game named, it opens where it was left. For a player, or a game that is off, it is a `Refusal`. */
export async function openGmScreen(id?: string): Promise<void> {
  await (await import("./window")).GmScreen.open(SCREENS, id);
}

function isOffered(): boolean {
  return game.user.isGM && [...SCREENS.keys()].some(isOn);
}

function addWaysIn(): void {
  addDirectoryButton("ActorDirectory", {
    label: "MBEZ.Screen.Title",
    icon: "fa-book-open-reader",
    visible: isOffered,
    run: () => openGmScreen(),
  });
  game.keybindings.register(SYSTEM_ID, "gmScreen", {
    name: "MBEZ.Screen.Key",
    editable: [{ key: "KeyG", modifiers: [SHIFT] }],
    restricted: true,
    onDown() {
      if (isOffered()) void orWarn(openGmScreen);
      return isOffered();
    },
  });
}
