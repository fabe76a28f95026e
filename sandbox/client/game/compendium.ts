import type { Data, Manifest, PackSummary, Source } from "../../protocol";
import { Collection } from "../common/collection";
import { OWNERSHIP, type OwnershipLevel, type ROLES } from "../common/constants";
import { deepClone, getProperty, setProperty } from "../common/objects";
import { DocumentCollection } from "../data/document-collection";
import type { ClientDocument } from "../documents/document";
import type { Folder } from "../documents/folder";
import type { User } from "../documents/user";
import { CONFIG } from "./config";
import { connection } from "./connection";
import { game } from "./game";

export interface IndexEntry extends Source {
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  folder?: string | null;
  sort?: number;
}

type PackDeclaration = NonNullable<Manifest["packs"]>[number];
type PackConfig = { locked?: boolean; ownership?: Record<string, string> };

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** Holds only the documents that have been asked for. The rest are entries in its index. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackDeclaration & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<IndexEntry>();
  readonly folders = new Collection<Folder>();
  #sources: Promise<Source[]> | undefined;

  constructor(declaration: PackDeclaration, { index, folders }: PackSummary) {
    super(declaration.type);
    const id = `${game.system.id}.${declaration.name}`;
    this.metadata = { ...declaration, id, packageName: game.system.id, packageType: "system" };
    for (const entry of index) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) } as IndexEntry);
    for (const folder of folders) this.folders.set(folder._id, new CONFIG.Folder.documentClass(folder, { pack: id }));
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get config(): PackConfig {
    return allConfigs()[this.collection] ?? {};
  }

  get locked(): boolean {
    return this.config.locked ?? true;
  }

  get ownership(): Record<string, string> {
    return this.config.ownership ?? this.metadata.ownership ?? DEFAULT_OWNERSHIP;
  }

  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const granted = Object.entries(this.ownership).filter(([role]) => user.hasRole(role as keyof typeof ROLES));
    return Math.max(OWNERSHIP.NONE, ...granted.map(([, level]) => OWNERSHIP[level as keyof typeof OWNERSHIP]));
  }

  testUserPermission(user: User, permission: OwnershipLevel): boolean {
    return (
      user.isGM || this.getUserLevel(user) >= (typeof permission === "string" ? OWNERSHIP[permission] : permission)
    );
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async configure(changes: PackConfig): Promise<void> {
    const configs = { ...allConfigs(), [this.collection]: { ...this.config, ...changes } };
    await game.settings.set("core", "compendiumConfiguration", configs);
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const source of fields.length > 0 ? await this.#fetch() : []) {
      const entry = this.index.get(source._id) as IndexEntry;
      for (const path of fields) setProperty(entry, path, deepClone(getProperty(source, path)));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** A query names values that must match: `{type: "weapon"}`, or `{_id__in: [...]}`. */
  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const sources = (await this.#fetch()).filter((source) => matches(source, query));
    return sources.map((source) => {
      const doc = this.get(source._id) ?? new this.documentClass(deepClone(source), { pack: this.collection });
      this.set(source._id, doc);
      return doc;
    });
  }

  #fetch(): Promise<Source[]> {
    return (this.#sources ??= connection.request<Source[]>({ type: "pack", name: this.metadata.name }));
  }
}

function allConfigs(): Record<string, PackConfig> {
  return game.settings.get("core", "compendiumConfiguration") as Record<string, PackConfig>;
}

function matches(source: Source, query: Data): boolean {
  return Object.entries(query).every(([key, wanted]) => {
    const value = getProperty(source, key.replace(/__in$/, ""));
    return key.endsWith("__in") ? (wanted as unknown[]).includes(value) : value === wanted;
  });
}
