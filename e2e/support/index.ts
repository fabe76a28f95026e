import { test as base, expect } from "@playwright/test";
import type { Generation } from "../../sandbox/protocol";
import { readyWorld } from "./ready-world";
import { Table } from "./table";

export { expect };
export type { Seat } from "./seat";
export type { Table };

interface Fixtures {
  /** The Foundry version that the table plays. Each Playwright project sets it. */
  generation: Generation;
  /** The ready scene that the world starts with, or null for an empty world. */
  scene: string | null;
  table: Table;
}

export const test = base.extend<Fixtures>({
  generation: [13, { option: true }],
  scene: ["masterbook", { option: true }],

  table: async ({ browser, generation, scene }, use) => {
    const world = scene ? await readyWorld(browser, generation, scene) : undefined;
    const table = await Table.start(browser, generation, world);
    await use(table);
    const problems = table.takeProblems();
    await table.close();
    expect(problems, "page errors, console errors, deprecations and missing APIs").toEqual([]);
  },
});
