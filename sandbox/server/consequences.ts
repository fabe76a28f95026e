import { getProperty } from "../client/common/objects";
import type { Source, World, Write } from "../protocol";

function deactivateOthers(world: World, { documentName, entries }: Write): Write[] {
  const activated = entries.findLast(({ active }) => active === true);
  if (!activated || !["Scene", "Combat"].includes(documentName)) return [];
  const others = (world[documentName] ?? []).filter(({ _id, active }) => active && _id !== activated._id);
  const changes = others.map(({ _id }) => ({ _id, active: false }));
  return changes.length > 0
    ? [{ action: "update", documentName, parentUuid: null, entries: changes, options: {} }]
    : [];
}

function advanceTime(world: World, { documentName, options }: Write): Write[] {
  const delta = Number(getProperty(options, "worldTime.delta"));
  if (documentName !== "Combat" || !delta) return [];
  const setting = world.Setting?.findLast(({ key }) => key === "core.time");
  const entry = { _id: setting?._id, key: "core.time", value: String(Number(setting?.value ?? 0) + delta) } as Source;
  const action = setting ? "update" : "create";
  return [{ action, documentName: "Setting", parentUuid: null, entries: [entry], options: {} }];
}

/** What the server writes by itself after a write, whatever the sender's own rights. */
export function consequencesOf(world: World, write: Write): Write[] {
  return [...deactivateOthers(world, write), ...advanceTime(world, write)];
}
