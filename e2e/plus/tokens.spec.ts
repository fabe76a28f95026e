import { expect, test } from "../support";

test.use({ scene: "plus" });

for (const [type, pack] of [
  ["plusCharacter", "plus-characters"],
  ["degreesCharacter", "degrees-characters"],
] as const) {
  test(`${type}: an enemy's tokens are each their own, and a player's character is linked`, async ({ table }) => {
    const gm = await table.join("gm");
    const place = (name: string, count: number, from = "") =>
      gm.page.evaluate(
        async (made) => {
          const [sample] = made.from ? await game.packs.get(`${game.system.id}.${made.from}`).getDocuments() : [];
          const data = { ...sample?.toObject(), name: made.name, type: made.type };
          const actor = await CONFIG.Actor.documentClass.create(data);
          for (let index = 1; index <= made.count; index++) {
            const token = await actor.getTokenDocument({ name: `${made.name} ${index}` });
            await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
          }
        },
        { name, count, from, type },
      );
    // As Foundry's ownership window writes it.
    const handOver = (name: string, level: number) =>
      gm.page.evaluate(
        async (to) => {
          const ownership = { default: 0, [game.users.find((user) => !user.isGM).id]: to.level };
          await game.actors.getName(to.name).update({ ownership }, { diff: false, recursive: false, noHook: true });
        },
        { name, level },
      );
    const expectLinks = (name: string, links: boolean[]) =>
      expect
        .poll(() =>
          gm.page.evaluate((of) => {
            const actor = game.actors.getName(of);
            return [actor.prototypeToken, ...actor.getDependentTokens()].map(({ actorLink }) => actorLink);
          }, name),
        )
        .toEqual(links);

    await place("Guard", 2);
    await place("Sample", 2, pack);
    await expectLinks("Guard", [false, false, false]);
    await expectLinks("Sample", [false, false, false]);

    // What the GM did on the token's own sheet goes with it.
    await place("Hero", 1);
    await gm.update("Hero 1", { "system.notes": "<p>Brave</p>" });
    await handOver("Hero", 2);
    await expectLinks("Hero", [false, false]);
    await handOver("Hero", 3);
    await expectLinks("Hero", [true, true]);
    expect(await gm.read("Hero", "system.notes")).toBe("<p>Brave</p>");
    await handOver("Hero", 0);
    await expectLinks("Hero", [false, true]);

    await handOver("Guard", 3);
    await expectLinks("Guard", [true, false, false]);
  });
}
