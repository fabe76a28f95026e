/** Fills a world up, for the measures of how the system scales. */
import type { Seat } from "../support";

/** Weapons and armor from the compendia, half of them equipped, and gear. */
export async function giveItems(seat: Seat, name: string, count: number): Promise<void> {
  await seat.page.evaluate(
    async ({ uuid, length }) => {
      const firstOf = async (pack) => (await game.packs.get(`${game.system.id}.${pack}`).getDocuments())[0].toObject();
      const kinds = [await firstOf("weapons"), await firstOf("armor"), { type: "gear" }];
      const items = Array.from({ length }, (_, index) => {
        const { type, img, system } = kinds[index % kinds.length];
        return { name: `Item ${index}`, type, img, system: { ...system, equipped: index % 2 === 0 } };
      });
      await (await fromUuid(uuid)).createEmbeddedDocuments("Item", items);
    },
    { uuid: await seat.actorUuid(name), length: count },
  );
}

/** Copies the newest message until the log holds this many. */
export async function fillLog(gm: Seat, count: number): Promise<void> {
  await gm.page.evaluate(async (total) => {
    const world = await practiceTable.exportWorld();
    const newest = world.ChatMessage.at(-1);
    const copies = Array.from({ length: total - world.ChatMessage.length }, (_, index) => ({
      ...newest,
      _id: foundry.utils.randomID(),
      timestamp: newest.timestamp - total + index,
    }));
    await practiceTable.importWorld({ ...world, ChatMessage: [...copies, ...world.ChatMessage] });
  }, count);
  await gm.reload();
}

/** Starts a fight between this many unlinked thugs. */
export async function startBrawl(gm: Seat, count: number): Promise<void> {
  await gm.page.evaluate(async (length) => {
    const { scene } = canvas;
    const thug = scene.tokens.getName("Thug 1").toObject();
    const tokens = await scene.createEmbeddedDocuments(
      "Token",
      Array.from({ length }, (_, index) => ({ ...thug, name: `Brawler ${index}` })),
    );
    const combat = await Combat.create({ scene: scene.id, active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id })),
    );
    await combat.startCombat();
  }, count);
  await gm.page.waitForFunction(() => game.combat.getFlag(game.system.id, "rolledRound") === 1);
}
