import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DIST, SYSTEM_ID } from "../../tools/project";

// A host may load the entry by another URL than a chunk would, and the system would then register itself twice.
test("no chunk imports the entry script", () => {
  const chunks = readdirSync(join(DIST, "chunks")).filter((name) => name.endsWith(".js"));
  const importsEntry = (name) => readFileSync(join(DIST, "chunks", name), "utf8").includes(`/${SYSTEM_ID}.js`);

  expect(chunks).not.toEqual([]);
  expect(chunks.filter(importsEntry)).toEqual([]);
});
