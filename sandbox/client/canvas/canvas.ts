import { Hooks } from "../common/hooks";
import type { Scene } from "../documents/scene";
import { game } from "../game/game";
import { TokenLayer } from "./token-layer";

class Canvas {
  scene: Scene | null = null;

  #tokens: TokenLayer | undefined;

  get ready(): boolean {
    return this.scene !== null;
  }

  get grid(): Scene["grid"] | null {
    return this.scene?.grid ?? null;
  }

  /** Undefined while the canvas is switched off, as in Foundry, whose types also leave that unsaid. */
  get tokens(): TokenLayer {
    return this.#tokens as TokenLayer;
  }

  async initialize(): Promise<void> {
    if (game.settings.get("core", "noCanvas")) return;
    this.#tokens = new TokenLayer();
    for (const hook of ["createToken", "deleteToken"]) Hooks.on(hook, () => this.#showTokens());
    Hooks.on("createScene", (scene: Scene) => scene.active && this.draw(scene));
    Hooks.on("updateScene", (scene: Scene, { active }: { active?: boolean }) =>
      active ? this.draw(scene) : this.#showTokens(),
    );
    Hooks.on("deleteScene", (scene: Scene) => scene === this.scene && this.draw(null));
    await this.draw(game.scenes.active ?? null);
  }

  async draw(scene: Scene | null): Promise<void> {
    if (!this.#tokens) return;
    this.#tokens.show([]);
    if (this.scene) Hooks.callAll("canvasTearDown", this);
    this.scene = scene;
    this.#showTokens();
    if (scene) Hooks.callAll("canvasReady", this);
  }

  #showTokens(): void {
    this.#tokens?.show(this.scene?.tokens.contents ?? []);
  }
}

export const canvas = new Canvas();
