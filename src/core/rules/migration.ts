export type SystemData = Record<string, unknown>;

/** Says what a piece of `system` data belongs to. */
export interface Owner {
  documentName: "Actor" | "Item" | "ChatMessage";
  type: string;
}

/**
 * Gives one document's `system` data in the next format. An unlinked token stores only what differs from its
 * actor, so a migration changes only keys that are present and fills in no defaults.
 */
export type Migration = (system: SystemData, owner: Owner) => SystemData;

/** The first of `migrations` goes from format 1 to 2. Data that is current, or newer, comes back as it is. */
export function migrated(migrations: readonly Migration[], from: number, system: SystemData, owner: Owner): SystemData {
  return migrations.slice(from - 1).reduce((data, migration) => migration(data, owner), system);
}
