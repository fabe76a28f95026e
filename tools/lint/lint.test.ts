import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../project";
import { useScratch } from "../scratch";

const scratch = useScratch();
const GAME = "src/rulesets/masterbook";
const LINES = "project(import-lines)";
const from = (path) => `export * from "${path}";`;

const REFUSED = [
  ["src/core/a.ts", "export const a: any = 1;", "typescript(no-explicit-any)"],
  ["sandbox/a.ts", "export const a: any = 1;", "typescript(no-explicit-any)"],
  ["tools/a.ts", "export function a() { return 1; }", "typescript(explicit-function-return-type)"],
  ["src/core/b.ts", "export const a = () => 1;", "typescript(explicit-function-return-type)"],
  ["src/core/c.ts", "async function a(): Promise<void> {}\na();", "typescript(no-floating-promises)"],
  ["e2e/a.spec.ts", "async function a() {}\na();\nexport {};", "typescript(no-floating-promises)"],
  [`${GAME}/cards/a.ts`, from("../sheets/sheet"), LINES],
  [`${GAME}/dice/a.ts`, from("../cards/check"), LINES],
  [`${GAME}/data/deep/a.ts`, `import type { A } from "../../sheets/sheet";\nexport type B = A;`, LINES],
  [`${GAME}/data/b.ts`, `export type B = import("../cards/check").A;`, LINES],
  [`${GAME}/sheets/a.ts`, from(".."), LINES],
  [`${GAME}/sheets/b.ts`, from("../../d6/rules"), LINES],
  [`${GAME}/rules/a.ts`, from("../data/weapon"), LINES],
  [`${GAME}/rules/b.ts`, from("../../../core/compat"), LINES],
  [`${GAME}/rules/c.ts`, from("node:crypto"), LINES],
  [`${GAME}/rules/d.ts`, from("../../d6/rules/pips"), LINES],
  [`${GAME}/rules/e.ts`, "export const a = game.user;", "eslint(no-undef)"],
  [`${GAME}/rules/f.ts`, "export const a = document.body;", "eslint(no-undef)"],
  [`${GAME}/rules/g.ts`, "export const a = globalThis.game;", "eslint(no-restricted-globals)"],
  [`${GAME}/rules/h.ts`, "export const a = Math.random();", "eslint(no-restricted-properties)"],
  [`${GAME}/rules/i.ts`, "export const a = Math.clamp(1, 2, 3);", "eslint(no-restricted-properties)"],
  ["src/core/rules/a.ts", from("../compat"), LINES],
  ["src/core/rules/b.ts", "export const a = foundry.utils;", "eslint(no-undef)"],
  ["src/core/d.ts", `export const a = import("../rulesets/masterbook");`, LINES],
  ["src/core/f.ts", "export const a = 1 as unknown as string;", "project(foundry-types)"],
  ["src/core/g.ts", "export class A { static DEFAULT_OPTIONS = {}; }", "project(foundry-types)"],
  ["sandbox/c.ts", `import type { D } from "./d";\nexport type C = D[];`, "import(no-cycle)"],
  ["sandbox/d.ts", `import type { C } from "./c";\nexport type D = { c: C };`, "import(no-cycle)"],
  ["src/core/data/a.ts", from("../cards/log"), LINES],
  ["src/core/e.ts", from("../features/print"), LINES],
  ["src/features/print/a.ts", from("../../rulesets/d6"), LINES],
  ["src/a.ts", `export { a } from "../sandbox/a";`, LINES],
  ["sandbox/b.ts", from("../src/a"), LINES],
];

const ALLOWED = [
  ["src/main.ts", from("./rulesets/masterbook")],
  [`${GAME}/index.ts`, from("./sheets/sheet")],
  [`${GAME}/sheets/ok.ts`, from("../cards/check") + from("../rules") + from("../../../core/compat")],
  [`${GAME}/cards/ok.ts`, from("../dice/roll") + from("../data/weapon")],
  [`${GAME}/rules/ok.ts`, from("./charts") + from("../../../core/rules/odds")],
  [`${GAME}/rules/types.ts`, "export const a: Readonly<Record<string, number>> = { a: Math.max(1, 2) } as const;"],
  [`${GAME}/rules/ok.test.ts`, `import { test } from "vitest";\nconst a = (b: any) => b;\ntest("a", a);`],
];

let found;
beforeAll(() => {
  const root = scratch(Object.fromEntries([...REFUSED, ...ALLOWED]));
  for (const path of [".oxlintrc.json", "tools/lint"]) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  const files = [...REFUSED, ...ALLOWED].map(([file]) => file);
  const args = [join(ROOT, "node_modules/oxlint/bin/oxlint"), "--format=json", ...files];
  const { diagnostics } = JSON.parse(spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" }).stdout);
  found = (file) => diagnostics.filter(({ filename }) => filename === file).map(({ code }) => code);
});

test.each(REFUSED)("the linter refuses %s: %s", (file, _code, rule) => expect(found(file)).toEqual([rule]));
test.each(ALLOWED)("the linter allows %s", (file) => expect(found(file)).toEqual([]));
