import { StringField } from "../data/fields";
import { game } from "../game/game";
import { ClientDocument } from "./document";
import { baseSchema, ForeignDocumentField, number, requiredName, text, type Schema } from "./schema";

export class Folder extends ClientDocument {
  static override documentName = "Folder";

  declare sorting: "a" | "m";
  declare color: string | null;

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      name: requiredName(),
      type: requiredName(),
      description: text(),
      folder: new ForeignDocumentField("Folder"),
      sorting: new StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      sort: number(0),
      color: new StringField({ required: true, nullable: true, blank: false, initial: null }),
    };
  }

  /** Index entries, for a folder in a compendium. */
  get contents(): object[] {
    if (this.compendium) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type)?.filter(({ folder }) => folder === this) ?? [];
  }

  get ancestors(): Folder[] {
    return this.folder ? [this.folder, ...this.folder.ancestors] : [];
  }

  getSubfolders(recursive = false): Folder[] {
    const all = this.compendium?.folders ?? game.folders;
    return all.filter((other) => (recursive ? other.ancestors.includes(this) : other.folder === this));
  }
}
