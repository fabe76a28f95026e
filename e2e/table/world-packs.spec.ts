import { expect, test } from "../support";

test("a world's own compendium takes a GM's writes and keeps them", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await gm.page.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Old Friends", type: "Actor" });
    const thug = game.actors.getName("Thug").toObject();
    const actor = await Actor.create(thug, { pack: pack.collection, keepId: true });
    await actor.update({ name: "Retired Thug" });
    await actor.items.getName("Baseball Bat").update({ name: "Walking Stick" });
    await (await Actor.create({ name: "Mistake", type: "npc" }, { pack: pack.collection })).delete();
  });
  const read = async () => {
    const pack = game.packs.get("world.old-friends");
    const [actor] = await pack.getDocuments();
    const index = pack.index.map(({ name }) => name);
    return [pack.metadata.packageType, pack.locked, index, actor.pack, actor.items.getName("Walking Stick").type];
  };
  const expected = ["world", false, ["Retired Thug"], "world.old-friends", "weapon"];

  await player.sync();
  expect(await player.page.evaluate(read)).toEqual(expected);
  await gm.reload();
  expect(await gm.page.evaluate(read)).toEqual(expected);
  expect(await gm.page.evaluate(() => game.actors.getName("Thug").items.getName("Baseball Bat").type)).toBe("weapon");

  const rename = () => game.packs.get("world.old-friends").contents[0].update({ name: "Mine" });
  await expect(player.page.evaluate(rename)).rejects.toThrow("lacks permission");
  await gm.page.evaluate(() => game.packs.get("world.old-friends").configure({ locked: true }));
  await expect(gm.page.evaluate(rename)).rejects.toThrow("locked compendium");
});
