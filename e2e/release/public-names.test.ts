import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAMES, openTable } from "../memory";
import { API, CALLS, HOOKS, namesIn, PACKS, ROLLS, TYPES } from "./public-names";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const listed = (lists: Record<string, string>) =>
  Object.fromEntries(Object.entries(lists).map(([key, list]) => [key, namesIn(list)]));

/** A new game's names are promised once it is listed. Until then they are left out, by their prefix. */
const UNLISTED = GAMES.filter((id) => !(id in API));
const promised = (names: string[]) =>
  names.filter((name) => !UNLISTED.some((id) => name.toLowerCase().startsWith(id))).toSorted();

test("the built system has exactly the public names", async () => {
  const gm = await (await openTable({ scene: null })).join("gm");
  const namesAt = (path: string): Promise<string[]> =>
    gm.page.evaluate((at) => Object.keys(foundry.utils.getProperty(game.system, at)), path);
  const found = async (root: string, lists: object) =>
    Object.fromEntries(
      await Promise.all(Object.keys(lists).map(async (key) => [key, promised(await namesAt(`${root}.${key}`))])),
    );
  const { rolls, packs } = await gm.page.evaluate(() => ({
    rolls: CONFIG.Dice.rolls.flatMap((roll) => (roll === Roll ? [] : roll.name)),
    packs: game.packs.map(({ metadata }) => metadata.name),
  }));

  expect.soft(promised(await namesAt("api"))).toEqual(promised([...namesIn(CALLS), ...GAMES]));
  expect.soft(await found("api", API)).toEqual(listed(API));
  expect.soft(promised(rolls)).toEqual(namesIn(ROLLS));
  expect.soft(promised(packs)).toEqual(namesIn(PACKS));
  expect.soft(promised(await namesAt("documentTypes"))).toEqual(promised(Object.keys(TYPES)));
  expect.soft(await found("documentTypes", TYPES)).toEqual(listed(TYPES));
});

test("the manual has each of them", () => {
  const page = read("docs/api.md");
  const names = [...Object.values(API), CALLS, HOOKS, ROLLS, TYPES.Actor, TYPES.Item, PACKS].flatMap(namesIn);
  expect(names.filter((name) => !page.includes(`\`${name}\``) && !page.includes(`\`${name}(`))).toEqual([]);
});
