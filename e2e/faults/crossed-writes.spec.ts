import * as d6 from "../d6/steps";
import { button, cross, dialog, expectVitals, give, press, roll, shoot, SHOT, SPEND, VERA } from "../masterbook/steps";
import { expect, test } from "../support";

test("a card's write keeps the Life Points that changed while it was on its way", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const id = await roll(gm, VERA, "Stealth", [4, 5]);
  await gm.scriptDice(1, 2);
  await cross(
    gm,
    () => player.update(VERA, { "system.lifePoints.value": 2 }),
    () => press(gm, id, SPEND),
  );
  await expectVitals([player, gm], VERA, { lifePoints: 1 });
  await press(gm, id, "Refund");
  await expectVitals([player, gm], VERA, { lifePoints: 2 });
});

test("a hit keeps the wounds that were marked on an unlinked token while it was on its way", async ({ table }) => {
  const [gm, other] = [await table.join("gm"), await table.join("gm2")];
  await give(gm, VERA, "Pistol");
  const id = await shoot(gm);
  await cross(
    gm,
    () => other.update("Thug 1", { "system.wounds.value": 1 }),
    () => press(gm, id, "Apply"),
  );
  await expectVitals([other, gm], "Thug 1", { ...SHOT, wounds: 3 });
});

test.describe("d6", () => {
  test.use({ scene: "d6" });

  test("buying a pip keeps the Character Points that were given meanwhile", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await button(await player.openSheet(d6.ROOK), "Advance").click();
    await dialog(player).getByLabel("Raise by one pip").selectOption("blaster");
    await cross(
      player,
      () => gm.update(d6.ROOK, { "system.characterPoints": 8 }),
      () => button(dialog(player), "Buy the pip").click(),
    );
    // A pip on 5D costs 5.
    await expect.poll(() => gm.read(d6.ROOK, "system.characterPoints")).toBe(3);
  });
});
