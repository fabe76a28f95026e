import { expect, test } from "../support";
import { ANSELM, button, card, end, expectSystem, MARA } from "./steps";

test.use({ scene: "degrees" });
test.slow();

test("a scene's end reaches tokens on other maps, and those made from a template", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.update("Tollman", { "system.isTemplate": true });
  await gm.update("Tollman 1", { "system.adrenaline": 1 });
  const far = await gm.page.evaluate(async () => {
    const scene = await Scene.create({ name: "The Far Bank" });
    const actorId = game.actors.getName("Tollman").id;
    const [token] = await scene.createEmbeddedDocuments("Token", [{ name: "Lookout", actorId, actorLink: false }]);
    await token.actor.update({ "system.adrenaline": 2 });
    return token.actor.uuid;
  });
  const lookout = () => gm.page.evaluate(async (uuid) => (await fromUuid(uuid)).toObject().system, far);

  const ending = await end(gm, "The scene");
  await expect.poll(lookout).toMatchObject({ adrenaline: 0, pools: [{ kind: "fatigue", dice: 2 }] });
  await expectSystem(gm, "Tollman 1", { adrenaline: 0, pools: [{ kind: "fatigue", dice: 1 }] });
  await button(card(gm, ending), "Undo").click();
  await expect.poll(lookout).toMatchObject({ adrenaline: 2, pools: [] });
});

test("a macro rolls only its user's characters, and is told of a bad argument", async ({ table }) => {
  const player = await table.join("player1");
  const call = (name: string, ...args: unknown[]) =>
    player.page.evaluate(
      ([who, rest]) =>
        game.system.api.degrees.roll(game.actors.getName(who), ...rest).then((made) => made && made.type, String),
      [name, args] as const,
    );
  expect(await call(MARA, " combat", { skipDialog: true })).toBe("degreesRoll");
  expect(await call(ANSELM, "Combat", { skipDialog: true })).toBeNull();
  expect(await call("Nobody", "Combat")).toContain("actor must be an actor, a token");
  expect(await call(MARA)).toContain("skill must be text");
  expect(await call(MARA, "Combat", { skipDialogue: true })).toContain('not "skipDialogue"');
});
