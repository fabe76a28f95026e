import { expect, type Seat, test } from "../support";
import { ANSELM, answer, button, card, dialog, end, expectSystem, MARA, outcome, posted, press, roll } from "./steps";

test.use({ scene: "degrees" });
test.slow();

/** Answers a card with Combat, which comes preselected. */
async function enter(seat: Seat, id: string, how: string, dice: number[]): Promise<string> {
  await press(seat, id, how);
  await expect(dialog(seat).getByLabel("Combat")).toBeChecked();
  await answer(seat);
  await seat.scriptDice(...dice);
  return posted(seat, () => answer(seat));
}

test("a group contest: each rolls once, a side counts its best, and the best has the degree", async ({ table }) => {
  const gm = await table.join("gm");
  const mara = await table.join("player1");
  const anselm = await table.join("player2");
  const swing = await roll(gm, "Tollman 1", "Combat", [3, 2]);
  const parry = await enter(mara, swing, "Oppose", [9, 2, 4]);
  await expect(outcome(mara, parry)).toContainText("Mara Voss 9 over Tollman 1 3");

  const help = await enter(anselm, parry, "Join this side", [2]);
  await expect(outcome(mara, help)).toHaveText(/6\s+Capable\s+Brother Anselm 2, Mara Voss 9 over Tollman 1 3/);
  await expect(card(mara, help).locator(".mbez-buttons button")).toHaveText(["Make a pool"]);
  await expect(outcome(anselm, help)).toBeVisible();
  await expect(card(anselm, help).locator(".mbez-buttons button")).toHaveCount(0);

  await gm.select("Tollman 2");
  const last = await enter(gm, help, "Oppose", [5, 1]);
  await expect(outcome(mara, last)).toHaveText(/4\s+Moderate\s+.*Mara Voss 9 over Tollman 2 5, Tollman 1 3/);
  // The losers are offered first, with no need to target one.
  await press(mara, last, "Make a pool");
  await answer(mara, { Kind: "Pain" });
  await expectSystem(gm, "Tollman 2", { pools: [{ kind: "pain", dice: 1, die: 1, modifier: 1 }] });
  await expectSystem(gm, ANSELM, { pools: [] });
});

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
