import type { Data, Manifest, Welcome, WorldPack } from "../../protocol";
import { Collection } from "../common/collection";
import { WORLD_COLLECTIONS } from "../common/hierarchy";
import { Hooks } from "../common/hooks";
import { isV14, release } from "../common/release";
import type { ClientDocument } from "../documents/document";
import * as documents from "../documents/index";
import { modeKey } from "../documents/message-modes";
import { receiveWrite } from "../documents/receive";
import type { User } from "../documents/user";
import { Combats, Scenes, Users, WorldCollection } from "./collections";
import { addWorldPack, CompendiumCollection } from "./compendium";
import { documentConfig } from "./config";
import { connection, type Broadcast } from "./connection";
import { installDefaultConfig } from "./default-config";
import { game } from "./game";
import { Localization } from "./i18n";
import { ClientSettings } from "./settings";
import { GameSocket } from "./socket";
import { GameTime } from "./time";

const CORE_TYPES: Record<string, string[]> = { JournalEntryPage: ["text", "image"], Macro: ["script", "chat"] };
const COLLECTION_CLASSES: Data = { User: Users, Scene: Scenes, Combat: Combats };

function documentTypes(manifest: Manifest): Record<string, string[]> {
  const entries = Object.values(documents).map(({ documentName: name }) => {
    return [name, [...(CORE_TYPES[name] ?? ["base"]), ...Object.keys(manifest.documentTypes?.[name] ?? {})]] as const;
  });
  return Object.fromEntries(entries) as Record<string, string[]>;
}

function registerCoreSettings({ grid }: Manifest): void {
  const world = { scope: "world" } as const;
  game.settings.register("core", modeKey(), { type: String, default: isV14() ? "public" : "publicroll" });
  const noCanvas = { name: "Disable Game Canvas", config: true, type: Boolean, default: false, requiresReload: true };
  game.settings.register("core", "noCanvas", noCanvas);
  game.settings.register("core", "gridDiagonals", { ...world, type: Number, default: grid?.diagonals ?? 0 });
  game.settings.register("core", "combatTrackerConfig", { ...world, default: { skipDefeated: false } });
  game.settings.register("core", "compendiumConfiguration", { ...world, default: {} });
}

/** All that exists when `init` fires. There are no documents yet. */
export function prepareGame({ generation, manifest, userId, socketId, activeUserIds, world }: Welcome): void {
  release.generation = generation;
  for (const id of activeUserIds) connection.activeUserIds.add(id);
  for (const member of Object.values(WORLD_COLLECTIONS)) Reflect.set(game, member, undefined);
  Object.assign(game, {
    version: release.version,
    system: manifest,
    world: { id: "practice-table", title: "Practice Table" },
    modules: new Collection(),
    documentTypes: documentTypes(manifest),
    userId,
    user: null,
    collections: new Collection(),
    packs: new Collection(),
    settings: new ClientSettings((world.Setting ??= [])),
    socket: new GameSocket(socketId),
    i18n: new Localization(),
  });
  Object.defineProperty(game, "combat", { get: () => game.combats?.viewed ?? null });
  game.time = new GameTime();
  registerCoreSettings(manifest);
  installDefaultConfig();
}

export function localizeModels(): void {
  for (const [name, types] of Object.entries(game.documentTypes)) {
    const { typeLabels, dataModels } = documentConfig(name);
    for (const type of types) typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
  }
}

export function loadDocuments({ world, packs, manifest, userId }: Welcome): void {
  for (const [name, member] of Object.entries(WORLD_COLLECTIONS)) {
    const type = (COLLECTION_CLASSES[name] ?? WorldCollection) as typeof WorldCollection<ClientDocument>;
    game.collections.set(name, new type(name));
    Reflect.set(game, member, game.collections.get(name));
  }
  for (const declaration of manifest.packs ?? []) {
    const summary = packs.find(({ name }) => name === declaration.name);
    const pack = summary && new CompendiumCollection(declaration, summary);
    if (pack) game.packs.set(pack.collection, pack);
  }
  for (const [name, collection] of game.collections.entries()) {
    collection.load(world[name] ?? []);
    game.user = game.users.get(userId) as User;
  }
  for (const pack of world.Compendium ?? []) addWorldPack(pack as WorldPack);
  connection.listen(hear);
}

function hear(message: Broadcast): void {
  if (message.type === "write") receiveWrite(message.write);
  else if (message.type === "emit") game.socket.receive(message.event, message.payload);
  else if (message.type === "pack") addWorldPack(message.pack);
  else if (message.type === "reload") location.reload();
  else {
    connection.activeUserIds[message.active ? "add" : "delete"](message.userId);
    Hooks.callAll("userConnected", game.users.get(message.userId), message.active);
  }
}
