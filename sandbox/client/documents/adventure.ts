import type { Data, Source } from "../../protocol";
import { DialogV2 } from "../applications/api/dialog";
import { Hooks } from "../common/hooks";
import { ArrayField, HTMLField, ObjectField } from "../data/fields";
import { getDocumentClass } from "../game/config";
import { game } from "../game/game";
import { ClientDocument } from "./document";
import { directorySchema, image, type Schema } from "./schema";

const CONTENT = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  macros: "Macro",
  combats: "Combat",
};

type ByName<T> = Record<string, T[]>;

function confirmOverwrite(): Promise<unknown> {
  const content = "<p>Some of this adventure is in the world already. Importing it again overwrites that.</p>";
  return DialogV2.confirm({ window: { title: "Overwrite?" }, content });
}

export class Adventure extends ClientDocument {
  static override documentName = "Adventure";

  declare caption: string;
  declare description: string;

  static override defineSchema(): Schema {
    const lists = Object.keys(CONTENT).map((field) => [field, new ArrayField(new ObjectField())] as const);
    const prose = { caption: new HTMLField(), description: new HTMLField() };
    return { ...directorySchema(), ...Object.fromEntries(lists), ...prose, img: image() };
  }

  /** Documents keep their ids, so a second import overwrites the first, after a warning. */
  async import(options: Data = {}): Promise<{ created: ByName<ClientDocument>; updated: ByName<ClientDocument> }> {
    const [toCreate, toUpdate]: [ByName<Source>, ByName<Source>] = [{}, {}];
    for (const [field, name] of Object.entries(CONTENT)) {
      for (const source of this.toObject()[field] as Source[]) {
        const plan = game.collections.get(name)?.has(source._id) ? toUpdate : toCreate;
        (plan[name] ??= []).push(source);
      }
    }
    const [created, updated]: [ByName<ClientDocument>, ByName<ClientDocument>] = [{}, {}];
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return { created, updated };
    const warns = options.dialog !== false && Object.keys(toUpdate).length > 0;
    if (warns && !(await confirmOverwrite())) return { created, updated };
    for (const [name, sources] of Object.entries(toCreate)) {
      created[name] = await getDocumentClass(name).createDocuments(sources, { keepId: true });
    }
    for (const [name, sources] of Object.entries(toUpdate)) {
      const overwrite = { diff: false, recursive: false, noHook: true };
      updated[name] = await getDocumentClass(name).updateDocuments(sources, overwrite);
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
