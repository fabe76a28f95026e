import { readFileSync } from "node:fs";
import { expect, test } from "../support";
import { API, HOOKS, namesIn, PACKS, ROLLS, TYPES } from "./public-names";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const listed = (lists: Record<string, string>) =>
  Object.fromEntries(Object.entries(lists).map(([key, list]) => [key, namesIn(list)]));

test.use({ scene: null });

test("the built system has exactly the public names", async ({ table }) => {
  const gm = await table.join("gm");
  const found = await gm.page.evaluate(() => ({
    api: Object.fromEntries(
      Object.entries<any>(game.system.api).flatMap(([id, api]) => [
        [id, Object.keys(api).toSorted()],
        [`${id}.rules`, Object.keys(api.rules ?? {}).toSorted()],
      ]),
    ),
    rolls: CONFIG.Dice.rolls.flatMap((roll) => (roll === Roll ? [] : roll.name)).toSorted(),
  }));
  const { documentTypes, packs } = JSON.parse(read("dist/system.json"));

  expect.soft(found.api).toEqual(listed(API));
  expect.soft(found.rolls).toEqual(namesIn(ROLLS));
  expect.soft(packs.map(({ name }) => name).toSorted()).toEqual(namesIn(PACKS));
  const types = Object.entries<object>(documentTypes).map(([name, each]) => [name, Object.keys(each).toSorted()]);
  expect.soft(Object.fromEntries(types)).toEqual(listed(TYPES));
});

test("the manual has each of them", () => {
  const page = read("docs/api.md");
  const names = [...Object.values(API), HOOKS, ROLLS, TYPES.Actor, TYPES.Item, PACKS].flatMap(namesIn);
  expect(names.filter((name) => !page.includes(`\`${name}\``) && !page.includes(`\`${name}(`))).toEqual([]);
});
