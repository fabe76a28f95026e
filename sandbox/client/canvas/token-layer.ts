import type { TokenDocument } from "../documents/token";
import { Token } from "./token";

export class TokenLayer {
  readonly #tokens = new Map<TokenDocument, Token>();

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }

  get(id: string): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  }

  objectOf(document: TokenDocument): Token | null {
    return this.#tokens.get(document) ?? null;
  }

  releaseAll(): void {
    for (const token of this.controlled) token.release();
  }

  setTargets(ids: Iterable<string>): void {
    const wanted = new Set(ids);
    for (const token of this.placeables) token.setTarget(wanted.has(token.id), { releaseOthers: false });
  }

  /** Keeps one placeable for each of these documents. One that leaves is no longer selected or targeted. */
  show(documents: TokenDocument[]): void {
    for (const [document, token] of this.#tokens) {
      if (documents.includes(document)) continue;
      token.release();
      token.setTarget(false, { releaseOthers: false });
      this.#tokens.delete(document);
    }
    for (const document of documents) {
      if (!this.#tokens.has(document)) this.#tokens.set(document, new Token(document, this));
    }
  }
}
