import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { useScratch } from "../scratch";
import { dependenciesAreInstalled } from "./dependencies.js";
import { findBrowser } from "./find-browser";

const scratch = useScratch();

test.each([
  ["missing", {}, false],
  ["out of date", { "node_modules/a/package.json": `{"version": "1.0.0"}` }, false],
  ["present, but for optional ones", { "node_modules/a/package.json": `{"version": "2.0.0"}` }, true],
])("dependencies that are %s", (_state, files, installed) => {
  const packages = { "": {}, "node_modules/a": { version: "2.0.0" }, "node_modules/b": { optional: true } };
  expect(dependenciesAreInstalled(scratch({ ...files, "package-lock.json": JSON.stringify({ packages }) }))).toBe(
    installed,
  );
});

test("Edge is found in its usual place on Windows", () => {
  const edge = "Microsoft/Edge/Application/msedge.exe";
  const programs = scratch({ [edge]: "" });
  expect(findBrowser({ platform: "win32", home: programs, env: {} })).toBeUndefined();
  expect(findBrowser({ platform: "win32", home: programs, env: { "PROGRAMFILES(X86)": programs } })).toBe(
    join(programs, edge),
  );
});

describe.skipIf(process.platform === "win32")("a browser on PATH", () => {
  function find(env) {
    const exitCodes = { "chromium-browser": 1, "google-chrome": 0, mine: 0 };
    const bin = scratch(
      Object.fromEntries(Object.entries(exitCodes).map(([name, code]) => [name, `#!/bin/sh\nexit ${code}`])),
    );
    for (const name of Object.keys(exitCodes)) chmodSync(join(bin, name), 0o755);
    return findBrowser({ platform: "linux", home: bin, env: { PATH: bin, ...env } });
  }

  test("must really run", () => expect(find({})).toMatch(/\/google-chrome$/));
  test("gives way to the setting", () => expect(find({ MB_BROWSER: "mine" })).toMatch(/\/mine$/));
  test("does not hide a wrong setting", () =>
    expect(() => find({ MB_BROWSER: "gone" })).toThrow("MB_BROWSER names gone"));
});
