import { SEATS, type Data, type Seat } from "../../protocol";
import { OWNERSHIP } from "../common/constants";
import { mergeObject } from "../common/merge";
import type { Actor } from "../documents/actor";
import { CONFIG } from "../game/config";
import { game } from "../game/game";

export const GRID_SIZE = 100;

export interface CastMember {
  /** Passed to `Actor.create`. */
  actor: Data & { name: string; type: string; img: string };
  /** The player who owns the actor and has it as their character. */
  seat?: Seat;
  /** Items by pack and name, each with any changes to make to the copy. */
  items?: { pack: string; name: string; changes?: Data }[];
  /** A token stands on each of these. When there are several, their names are numbered. */
  squares: [column: number, row: number][];
}

export interface ReadyScene {
  /** What the list of ready scenes calls it. */
  title: string;
  name: string;
  /** The id of the game that it plays, which it switches on. */
  ruleset: string;
  columns: number;
  rows: number;
  square: { distance: number; units: string };
  backdrop?: string;
  cast: CastMember[];
  /** Anything that must come first, such as the game's options. */
  prepare?: () => Promise<unknown>;
}

async function copyFromPack({ pack, name, changes = {} }: NonNullable<CastMember["items"]>[number]): Promise<Data> {
  const compendium = game.packs.get(pack);
  const entry = compendium?.index.find((candidate) => candidate.name === name);
  const item = entry && (await compendium?.getDocument(entry._id));
  if (!item) throw new Error(`The ready scene needs "${name}" from the compendium ${pack}, which does not have it.`);
  return mergeObject({ ...item.toObject(), folder: null }, changes);
}

export async function createActor({ actor: data, seat, items = [] }: CastMember): Promise<Actor> {
  const player = seat && game.users.get(SEATS[seat]._id);
  const actor = await CONFIG.Actor.documentClass.create({
    ...data,
    items: await Promise.all(items.map(copyFromPack)),
    ownership: player ? { [player.id]: OWNERSHIP.OWNER } : {},
  });
  if (!actor) throw new Error(`The system refused to create ${data.name}.`);
  await player?.update({ character: actor.id });
  return actor;
}

export function placeTokens(actor: Actor, { squares, actor: { img } }: CastMember): Promise<Data[]> {
  return Promise.all(
    squares.map(async ([column, row], index) => {
      const name = squares.length > 1 ? `${actor.name} ${index + 1}` : actor.name;
      const token = await actor.getTokenDocument({
        name,
        x: column * GRID_SIZE,
        y: row * GRID_SIZE,
        texture: { src: img },
      });
      return token.toObject();
    }),
  );
}
