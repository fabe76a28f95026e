import type { Manifest } from "../../protocol";
import type { Collection } from "../common/collection";
import { strict } from "../common/problems";
import { release } from "../common/release";
import type { Actor } from "../documents/actor";
import type { ChatMessage } from "../documents/chat-message";
import type { Combat } from "../documents/combat";
import type { Folder } from "../documents/folder";
import type { Item } from "../documents/item";
import type { JournalEntry } from "../documents/journal";
import type { Macro } from "../documents/macro";
import type { Setting } from "../documents/setting";
import type { User } from "../documents/user";
import type { ClientDocument } from "../documents/document";
import type { Combats, Scenes, Users, WorldCollection } from "./collections";
import type { CompendiumCollection } from "./compendium";
import type { Localization } from "./i18n";
import type { ClientSettings } from "./settings";
import type { GameSocket } from "./socket";
import type { GameTime } from "./time";

/** The interface adds its members (`tooltip`, `tours`) by augmenting this type and assigning them. */
export interface Game {
  ready: boolean;
  release: typeof release;
  version: string;
  system: Manifest & { api?: unknown };
  world: { id: string; title: string };
  modules: Collection<{ id: string; title: string; version: string; active: boolean }>;
  documentTypes: Record<string, string[]>;
  userId: string;
  /** Null until the documents load, which is after `i18nInit`. The collections are undefined until then. */
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  messages: WorldCollection<ChatMessage>;
  scenes: Scenes;
  combats: Combats;
  readonly combat: Combat | null;
  macros: WorldCollection<Macro>;
  journal: WorldCollection<JournalEntry>;
  folders: WorldCollection<Folder>;
  worldSettings: WorldCollection<Setting>;
  collections: Collection<WorldCollection<ClientDocument>>;
  packs: Collection<CompendiumCollection>;
  settings: ClientSettings;
  socket: GameSocket;
  i18n: Localization;
  time: GameTime;
  paused: boolean;
}

/** What modules add to `game`. A system may look for these and find nothing. */
const MODULE_MEMBERS = ["dice3d", "babele", "quench"];

export const game = strict("game", { ready: false, paused: false, release } as Game, MODULE_MEMBERS);
