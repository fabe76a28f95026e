/** The starter adventure. The ids are those in `packs/starter`. */
import { SYSTEM_ID } from "../../../../core/foundry/names";
import { Refusal } from "../../../../core/foundry/refusal";
import { openSheet } from "../../../../core/foundry/types";

const STARTER = { adventure: "advCinderHalt000", scene: "sceneCinderHalt0", notes: "notesCinderHalt0" };

export async function fromPack<T>(pack: string, id: string): Promise<T> {
  const found = await game.packs.get(`${SYSTEM_ID}.${pack}`)?.getDocument(id);
  if (!found) throw new Refusal("MBEZ.Welcome.PackMissing", { pack });
  return found as T;
}

async function showStarter(): Promise<void> {
  await game.scenes.get(STARTER.scene)?.activate();
  await openSheet(game.journal.get(STARTER.notes));
}

/** A second import would overwrite what has been played, so an adventure that is already here is only shown. */
export async function playStarter(): Promise<void> {
  if (game.scenes.has(STARTER.scene)) return showStarter();
  await (await fromPack<Adventure.Implementation>("starter", STARTER.adventure)).import();
}

/** Also follows an import from the compendium itself. Foundry calls it on the importing client alone. */
export async function onAdventureImported({ id }: Adventure.Implementation): Promise<void> {
  if (id === STARTER.adventure) await showStarter();
}
