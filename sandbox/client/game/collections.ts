import type { Data } from "../../protocol";
import { OWNERSHIP } from "../common/constants";
import { deepClone, setProperty } from "../common/objects";
import { DataModel } from "../data/data-model";
import { DocumentCollection } from "../data/document-collection";
import type { Combat } from "../documents/combat";
import type { ClientDocument } from "../documents/document";
import type { Scene } from "../documents/scene";
import type { User } from "../documents/user";
import type { CompendiumCollection } from "./compendium";
import { game } from "./game";
import { viewedScene } from "./interface";

export class WorldCollection<T extends ClientDocument> extends DocumentCollection<T> {
  /** A compendium document's data, made ready for the world. */
  fromCompendium(original: ClientDocument | Data, options: Data = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = original instanceof DataModel ? original.toObject() : deepClone(original);
    if (original instanceof DataModel && original.pack) setProperty(data, "_stats.compendiumSource", original.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: OWNERSHIP.OWNER };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<T | undefined> {
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`The compendium ${pack.collection} has no document ${id}.`);
    const data = { ...this.fromCompendium(original, { clearFolder: true, ...options }), ...changes };
    return (await this.documentClass.create(data, options)) as T | undefined;
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter(({ isGM }) => !isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser(({ active, isGM }) => active && isGM);
  }

  /** Every client picks the same user: the highest role, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  get viewed(): Scene | undefined {
    return viewedScene() ?? undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find(({ active }) => active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}
