import { give, press, roll, shoot, VERA } from "../masterbook/steps";
import { expect, type Seat, test } from "../support";
import { record } from "./figures";
import { giveItems } from "./crowds";
import { startUpScripts } from "../../tools/system/start-up";
import { DIST } from "../../tools/project";

test("the script loaded at start", () => {
  const sizes = [...startUpScripts(DIST).values()];
  const value = sizes.reduce((sum, size) => sum + size, 0) / 1000;
  record({ measure: "Script loaded at start", value, target: 200, unit: "KB", note: `${sizes.length} files` });
});

async function writesOf(seat: Seat, action: () => Promise<unknown>): Promise<string[]> {
  const before = (await seat.writes()).length;
  await action();
  return (await seat.writes()).slice(before).map(({ documentName }) => documentName);
}

test("writes, and the size of a card", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, VERA, "Pistol");
  await giveItems(gm, VERA, 200);
  const rolled = await writesOf(gm, () => roll(gm, VERA, "Stealth", [4, 5]));
  record({ measure: "Writes for a roll", value: rolled.length, target: 1, unit: "" });

  const id = await shoot(gm);
  const applied = await writesOf(gm, async () => {
    await press(gm, id, "Apply");
    await expect(gm.lastCard).toContainText("Applied");
    await expect.poll(() => gm.read("Thug 1", "effects.size")).toBe(3);
  });
  const icons = applied.filter((name) => name === "ActiveEffect").length;
  record({ measure: "Writes for damage to one actor", value: applied.length - icons, target: 2, unit: "" });
  record({ measure: "Writes for its three status icons", value: icons, target: 1, unit: "" });

  const json: string = await gm.page.evaluate((at) => JSON.stringify(game.messages.get(at).toObject()), id);
  const value = Buffer.byteLength(json) / 1000;
  record({ measure: "A one-target attack card, from an actor with 200 items", value, target: 4, unit: "KB" });
});
