import { join } from "node:path";
import { expect, test } from "vitest";
import { listFiles, readText } from "../files";
import { ROOT } from "../project";
import { gameFolders } from "./games";

const sheetsOf = (owner) => listFiles(join(owner, "styles")).map((file) => join(owner, "styles", file));

test("no two style sheets each define the same class", () => {
  const homes = new Map<string, string[]>();
  for (const file of [ROOT, ...gameFolders(ROOT)].flatMap(sheetsOf)) {
    const classes = readText(file).match(/^\.mbez-[\w-]+(?= \{|,$)/gm) ?? [];
    for (const name of new Set(classes)) homes.set(name, [...(homes.get(name) ?? []), file]);
  }
  expect(homes.size).toBeGreaterThan(0);
  expect([...homes].filter(([, files]) => files.length > 1)).toEqual([]);
});
