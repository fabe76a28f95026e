import { cardModel } from "../../../../core/cards/card-model";
import { isOn } from "../../../../core/world/enabled-rulesets";
import { addDirectoryButton } from "../../../../core/foundry/menus";
import { SYSTEM_ID } from "../../../../core/foundry/names";
import { orWarn } from "../../../../core/foundry/refusal";
import type { Feature } from "../../../../core/world/ruleset";
import { requestSchema } from "../../cards/request/state";
// The writer must know these tasks before anyone has opened a ledger.
import "../advancement/orders";

// The types brand this value, which is what Foundry stores in a binding.
const SHIFT = "Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;

function isOffered(): boolean {
  return game.user.isGM && isOn("masterbook");
}

export const GM_SCREEN: Feature = {
  cards: {
    request: cardModel({
      schema: requestSchema,
      load: async () => (await import("../../cards/request/request-card")).REQUEST_CARD,
    }),
  },
  partials: ["masterbook/gm/framing", "masterbook/gm/skill-options"],
  init() {
    addDirectoryButton("ActorDirectory", {
      label: "MBEZ.Screen.Title",
      icon: "fa-book-open-reader",
      visible: isOffered,
      run: openGmScreen,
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
  },
};

/** For a player, or while the game is off, it is a `Refusal`. */
export async function openGmScreen(): Promise<void> {
  await (await import("./screen")).GmScreen.open();
}
