import { instances } from "../applications/api/application";
import { closest } from "../applications/markup";
import { closeContextMenu } from "../applications/ux/context-menu";
import { tokenAtHand } from "../canvas/board";
import { canvas } from "../canvas/canvas";
import { game } from "../game/game";
import { runHotbarSlot, SLOTS } from "./hotbar";
import type { KeyContext } from "./keybindings";
import { Tour } from "./tour";

function dismiss(): boolean {
  if (closeContextMenu()) return true;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  if (Tour.activeTour) Tour.activeTour.exit();
  else if (windows.length > 0) for (const app of windows) void app.close({ closeKey: true });
  else if (canvas.ready) canvas.tokens.releaseAll();
  return true;
}

/** Foundry cycles tokens on Tab and pauses on Space. The table only swallows them, and spares its own panels. */
function swallow({ event }: KeyContext): boolean {
  return closest(event.target, ".application, .message-content") !== null;
}

export function registerCoreKeys(): void {
  const tab = { name: "Cycle View", editable: [{ key: "Tab" }], reservedModifiers: ["Shift"], onDown: swallow };
  game.keybindings.register("core", "cycleView", tab);
  game.keybindings.register("core", "pause", { name: "Pause", editable: [{ key: "Space" }], onDown: swallow });
  game.keybindings.register("core", "dismiss", { name: "Dismiss", uneditable: [{ key: "Escape" }], onDown: dismiss });
  game.keybindings.register("core", "target", {
    name: "Target",
    editable: [{ key: "KeyT" }],
    reservedModifiers: ["Shift"],
    onDown: ({ isShift }) => {
      const token = tokenAtHand();
      token?.setTarget(!token.isTargeted, { releaseOthers: !isShift });
      return Boolean(token);
    },
  });
  for (const slot of SLOTS) {
    game.keybindings.register("core", `executeMacro${slot % 10}`, {
      name: `Hotbar slot ${slot}`,
      editable: [{ key: `Digit${slot % 10}` }],
      onDown: () => runHotbarSlot(slot),
    });
  }
}
