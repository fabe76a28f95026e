import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { writeFile } from "./files";

/** Gives a test file a maker of temporary folders, filled with the given files and removed when its tests end. */
export function useScratch(): (files?: Record<string, string | Uint8Array>) => string {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "masterbook-ez-test-")));
  afterAll(() => rmSync(parent, { recursive: true, force: true }));
  return (files = {}) => {
    const folder = mkdtempSync(join(parent, "my files "));
    for (const [path, content] of Object.entries(files)) writeFile(join(folder, path), content);
    return folder;
  };
}
