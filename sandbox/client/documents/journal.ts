import { OWNERSHIP } from "../common/constants";
import { EmbeddedCollectionField, type EmbeddedCollection } from "../data/embedded";
import { HTMLField, SchemaField } from "../data/fields";
import { ClientDocument } from "./document";
import { baseSchema, directorySchema, flag, image, number, object, requiredName, typedSchema } from "./schema";
import type { Schema } from "./schema";

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";

  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...directorySchema(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.permission >= OWNERSHIP.OBSERVER;
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";

  declare title: { show: boolean; level: number };
  declare text: { content: string; format: number };
  declare src: string | null;

  static override defineSchema(): Schema {
    return {
      ...baseSchema(),
      ...typedSchema("JournalEntryPage", "text"),
      name: requiredName(),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1) }),
      src: image(),
      sort: number(0),
      ownership: object({ default: -1 }),
    };
  }
}
