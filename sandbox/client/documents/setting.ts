import type { Data } from "../../protocol";
import { DocumentIdField } from "../data/fields";
import { game } from "../game/game";
import { ClientDocument } from "./document";
import { baseSchema, requiredName, text, type Schema } from "./schema";

export class Setting extends ClientDocument {
  static override documentName = "Setting";

  declare key: string;
  declare user: string | null;

  static override defineSchema(): Schema {
    return { ...baseSchema(), key: requiredName(), value: text("null"), user: new DocumentIdField() };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this._onUpdate({}, options, userId);
  }

  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    if (!this.user || this.user === game.userId) game.settings.announce(this.key, options, userId);
  }
}
