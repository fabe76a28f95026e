import { VERA } from "../masterbook/steps";
import { expect, test } from "../support";
import { FRAME_MS, record, recordTime, time } from "./figures";
import { timeClick, timeSheet } from "./timers";

const GAMES = [
  { scene: "masterbook", title: "MasterBook", name: VERA, skill: "Stealth" },
  { scene: "d6", title: "D6", name: "Rook Tamsin", skill: "Dexterity" },
  { scene: "degrees", title: "Degrees", name: "Mara Voss", skill: "Combat" },
  { scene: "plus", title: "P.L.U.S.", name: "Tess Arden", skill: "Running" },
];

const WITHIN = 3 * FRAME_MS;

for (const { scene, title, name, skill } of GAMES) {
  test.describe(title, () => {
    test.use({ scene });

    test("click to card, and sheet render", async ({ table }) => {
      const player = await table.join("player1");
      const uuid = await player.actorUuid(name);
      const render = await time(() => player.page.evaluate(timeSheet, uuid));
      recordTime(`Opening a sheet, ${title}`, WITHIN, render);

      const sheet = await player.openSheet(name);
      const button = sheet.locator("[data-action=roll], [data-task=roll]").filter({ hasText: skill }).first();
      const click = await time(() => button.evaluate(timeClick));
      await expect(player.lastCard).toContainText(skill);
      recordTime(`Click to card, ${title}`, WITHIN, click);
    });
  });
}

test("memory after opening and closing a sheet 200 times", async ({ table }) => {
  const player = await table.join("player1");
  const uuid = await player.actorUuid(VERA);
  const devTools = await player.page.context().newCDPSession(player.page);
  const countAfter = async (times: number) => {
    for (let turn = 0; turn < times; turn++) await player.page.evaluate(timeSheet, uuid);
    // The browser holds on to the last frame that it drew.
    await player.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    for (let pass = 0; pass < 3; pass++) await devTools.send("HeapProfiler.collectGarbage");
    return devTools.send("Memory.getDOMCounters");
  };
  const [before, after] = [await countAfter(5), await countAfter(200)];
  for (const [key, what] of [
    ["nodes", "Nodes"],
    ["jsEventListeners", "Listeners"],
  ]) {
    const measure = `${what} gained by opening and closing a sheet 200 times`;
    record({ measure, value: after[key] - before[key], target: 0, unit: "", note: `from ${before[key]}` });
  }
});
