import { applyChanges } from "../client/common/changes";
import { OWNERSHIP } from "../client/common/constants";
import { isValidId, randomID } from "../client/common/helpers";
import { isPlainObject } from "../client/common/objects";
import { mayWrite, type Writer } from "../client/common/permissions";
import type { Manifest, Source, TakenWrite, World, Write } from "../protocol";
import { locate, owns, stored, type Place } from "./locate";
import { sanitize } from "./sanitize";
import { recordInDelta } from "./token-delta";

export interface WriteContext {
  world: World;
  manifest: Manifest;
  coreVersion: string;
  user: Writer & { name: string };
}

function authorize(
  { world, user }: WriteContext,
  write: Write,
  { parent }: Place,
  source: Source,
  entry: Source,
): void {
  const { action, documentName } = write;
  const owned = owns(world, user.id, { documentName, source, parent });
  if (mayWrite(user, action, { documentName, source, parent: parent?.documentName ?? null, owned }, entry)) return;
  throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${source._id}]`);
}

function assignIds({ documentName, entries, options }: Write, { siblings }: Place): void {
  const taken = new Set(siblings.map(({ _id }) => _id));
  for (const entry of entries) {
    if (!options.keepId || !isValidId(entry._id)) entry._id = randomID();
    if (taken.has(entry._id)) throw new Error(`The _id [${entry._id}] already exists among the ${documentName}s.`);
    taken.add(entry._id);
  }
}

function stamp({ manifest, coreVersion, user }: WriteContext, { action, parentUuid }: Write, entry: Source): void {
  const modifiedTime = Date.now();
  const stats = { ...(entry._stats as object), modifiedTime, lastModifiedBy: user.id };
  const origin = { createdTime: modifiedTime, coreVersion, systemId: manifest.id, systemVersion: manifest.version };
  entry._stats = action === "create" ? { ...stats, ...origin } : stats;
  if (action === "create" && !parentUuid && isPlainObject(entry.ownership)) entry.ownership[user.id] = OWNERSHIP.OWNER;
}

/** Check every entry, then apply them all. A refusal throws and changes nothing. */
export function takeWrite(context: WriteContext, write: Write): TakenWrite {
  const { action, documentName, entries } = write;
  const place = locate(context.world, write.parentUuid, documentName);
  if (place.parent?.documentName === "Token" && action !== "update") {
    throw new Error("A token's own actor comes and goes with its token.");
  }
  if (action === "create") assignIds(write, place);
  const sources = entries.map((entry) => (action === "create" ? entry : stored(place, documentName, entry._id)));
  for (const [index, source] of sources.entries()) authorize(context, write, place, source, entries[index] as Source);

  for (const [index, entry] of entries.entries()) {
    const source = sources[index] as Source;
    if (action === "delete") {
      if (place.siblings.includes(source)) place.siblings.splice(place.siblings.indexOf(source), 1);
      continue;
    }
    sanitize(context.manifest, documentName, entry, source);
    if (documentName !== "Token") stamp(context, write, entry);
    if (action === "create") place.siblings.push(structuredClone(entry));
    else applyChanges(source, entry, documentName);
  }
  const taken = { ...write, userId: context.user.id };
  if (place.synthetic) recordInDelta(context.world, taken, place.synthetic);
  return taken;
}
