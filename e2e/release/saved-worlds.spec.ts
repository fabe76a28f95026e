import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support";
import { Table } from "../support/table";
import { namesIn, TYPES } from "./public-names";

const FOLDER = join(import.meta.dirname, "worlds");
const FILES = readdirSync(FOLDER).toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
const read = (file: string) => JSON.parse(readFileSync(join(FOLDER, file), "utf8"));

test("the newest saved world holds every document type", () => {
  const { Actor, Item = [], ChatMessage } = read(FILES.at(-1)!);
  const typesOf = (documents) => [...new Set(documents.map(({ type }) => type))].filter((type) => type !== "base");
  expect(typesOf(Actor)).toEqual(expect.arrayContaining(namesIn(TYPES.Actor)));
  expect(typesOf([...Item, ...Actor.flatMap(({ items }) => items)])).toEqual(
    expect.arrayContaining(namesIn(TYPES.Item)),
  );
  expect(typesOf(ChatMessage)).toEqual(expect.arrayContaining(namesIn(TYPES.ChatMessage)));
});

for (const file of FILES) {
  test(`${file} opens whole`, { tag: "@versions" }, async ({ browser, generation }) => {
    test.slow();
    const saved = read(file);
    const table = await Table.start(browser, generation, saved);
    const gm = await table.join("gm");

    const loaded = await gm.page.evaluate(() => {
      const stored = (document) => ({ _id: document.id, system: document.toObject().system });
      return {
        Actor: game.actors.map((actor) => ({ ...stored(actor), items: actor.items.map(stored) })),
        ChatMessage: game.messages.map((message) => ({ ...stored(message), rolls: message.rolls.length })),
      };
    });
    // All but what a migration changes on purpose.
    const kept = ({ _id, system: { format: _format, commits: _commits, ...system } }) => ({ _id, system });
    expect(loaded.Actor).toMatchObject(saved.Actor.map((actor) => ({ ...kept(actor), items: actor.items.map(kept) })));
    expect(loaded.ChatMessage).toMatchObject(
      saved.ChatMessage.map((message) => ({ ...kept(message), rolls: message.rolls.length })),
    );

    const undrawn = await gm.page.evaluate(async () => {
      const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.map((token) => token.actor));
      const oneOfEachType = (documents) =>
        Object.values(Object.fromEntries(documents.map((each) => [each.type, each])));
      const actors = [...new Set([...game.actors, ...tokens])];
      const items = actors.flatMap((actor) => actor.items.contents);
      const failures: string[] = [];
      for (const { sheet, uuid } of [...actors, ...oneOfEachType(items)] as any[]) {
        await sheet.render({ force: true });
        if (!sheet.element.querySelector(".mbez-body")) failures.push(uuid);
        await sheet.close({ animate: false });
      }
      for (const message of game.messages.filter((each) => each.type !== "base" && each.isContentVisible)) {
        if (!(await message.renderHTML()).querySelector(".mbez-card *")) failures.push(message.uuid);
      }
      return failures;
    });
    expect(undrawn).toEqual([]);
    const changed = () => game.messages.filter(({ system }) => system.outstanding?.length).map(({ type }) => type);
    expect(await gm.page.evaluate(changed), "cards that no longer say what they did").toEqual([]);
    expect(table.takeProblems()).toEqual([]);
    await table.close();
  });
}
