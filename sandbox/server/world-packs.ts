import { ROLES } from "../client/common/constants";
import { randomID } from "../client/common/helpers";
import type { Data, TakenWrite, World, WorldPack, Write } from "../protocol";
import { takeWrite, type WriteContext } from "./writes";

const PACK_TYPES = ["Actor", "Item", "JournalEntry", "Macro", "Scene"];

function packsOf(world: World): WorldPack[] {
  return (world.Compendium ??= []) as WorldPack[];
}

function requireGM({ user }: WriteContext): void {
  if (user.role < ROLES.ASSISTANT) throw new Error(`User ${user.name} lacks permission to change a compendium.`);
}

export function createPack(context: WriteContext, { label, type, name: given }: Data): WorldPack {
  requireGM(context);
  if (typeof label !== "string" || typeof type !== "string" || !PACK_TYPES.includes(type)) {
    throw new Error(`A compendium needs a label, and a type among ${PACK_TYPES.join(", ")}.`);
  }
  const name = (typeof given === "string" ? given : label).trim().toLowerCase().replace(/\W+/g, "-");
  const packs = packsOf(context.world);
  if (packs.some((pack) => pack.name === name)) throw new Error(`The compendium "world.${name}" already exists.`);
  const pack = { _id: randomID(), name, label, type, documents: [] };
  packs.push(pack);
  return pack;
}

/** Takes a write as if the pack's documents were the world's own of that kind. */
export function takePackWrite(context: WriteContext, write: Write): TakenWrite {
  requireGM(context);
  const id = String(write.options.pack);
  const pack = packsOf(context.world).find(({ name }) => `world.${name}` === id);
  if (!pack) throw new Error(`The practice table writes only to the world's own compendia, and "${id}" is not one.`);
  const prefix = `Compendium.${id}.`;
  const parentUuid = write.parentUuid?.replace(prefix, "") ?? null;
  if ((parentUuid?.split(".")[0] ?? write.documentName) !== pack.type) {
    throw new Error(`The compendium "${id}" holds only documents of type ${pack.type}.`);
  }
  const world = { ...context.world, [pack.type]: pack.documents };
  const { token, ...taken } = takeWrite({ ...context, world }, { ...write, parentUuid });
  return { ...taken, parentUuid: write.parentUuid, ...(token && { token: { ...token, uuid: prefix + token.uuid } }) };
}
