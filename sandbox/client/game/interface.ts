import type { Scene, TokenDocument } from "../common/classes";

/* The little that documents ask of the interface. They find it where Foundry keeps it, in `ui` and `canvas`. */

interface InterfaceGlobals {
  ui?: { notifications?: Record<"info" | "warn" | "error", (message: string) => unknown> };
  canvas?: { ready: boolean; scene: Scene | null; tokens: { controlled: { document: TokenDocument }[] } };
}

const globals = globalThis as InterfaceGlobals;

export function notify(level: "info" | "warn" | "error", message: string): void {
  globals.ui?.notifications?.[level](message);
}

export function viewedScene(): Scene | null {
  return globals.canvas?.ready ? globals.canvas.scene : null;
}

export function controlledTokens(): TokenDocument[] {
  return globals.canvas?.ready ? globals.canvas.tokens.controlled.map((token) => token.document) : [];
}

/** An application that shows a document or a collection, and so renders again when that changes. */
export interface RenderedApp {
  render(options?: { force?: boolean }): unknown;
  close(options?: object): unknown;
}
