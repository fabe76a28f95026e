import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listFiles, readText } from "../files";
import { ROOT } from "../project";
import { readTemplate } from "../system/games";
import { readLanguage } from "../system/language";
import { auditLanguage } from "./audit";

const CLEAN = { missing: [], unused: [], unfilled: [], untranslated: [] };
const script = (source, MBEZ) => auditLanguage({ MBEZ }, { "a.ts": source }, {});
const template = (source, MBEZ = {}) => auditLanguage({ MBEZ }, { "a.hbs": source }, {});

describe("the system's language file", () => {
  const paths = ["src", "templates"]
    .flatMap((folder) => listFiles(join(ROOT, folder)).map((path) => `${folder}/${path}`))
    .filter((path) => /(?<!\.test)\.(ts|hbs)$/.test(path));
  const sources = Object.fromEntries(paths.map((path) => [path, readText(join(ROOT, path))]));
  const audit = auditLanguage(readLanguage(ROOT), sources, readTemplate(ROOT));

  test("has every key that is used", () => expect(audit.missing).toEqual([]));
  test("has no key that is unused", () => expect(audit.unused).toEqual([]));
  test("has no placeholder that a caller leaves unfilled", () => expect(audit.unfilled).toEqual([]));
  test("holds all the words that templates show", () => expect(audit.untranslated).toEqual([]));
});

test.each([
  ['t(on ? "MBEZ.A" : "MBEZ.B", { name })', { A: "{name}", B: "b" }],
  ['for (const band of ["near"]) t(`MBEZ.Band.${band}`)', { Band: { near: "n", 2: "two" } }],
  ['counted("MBEZ.Hits", 2)', { Hits: { one: "a hit", other: "{count} hits" } }],
  ['t("MBEZ.A", { ...values })', { A: "{name}" }],
  ['defineSetting("s", {}); defineSetting("hidden", { config: false })', { Setting: { s: { name: "n", hint: "h" } } }],
  ['defineMenu("m", "fa-dice", open)', { Setting: { m: { name: "n", label: "l", hint: "h" } } }],
  ['const page = { tabs: [{ id: "gear" }], labelPrefix: "MBEZ.Tab" }', { Tab: { gear: "g" } }],
])("%s is understood", (source, strings) => {
  expect(script(source, strings)).toEqual(CLEAN);
});

test.each([
  ['t("MBEZ.A")', {}, { missing: ["a.ts: MBEZ.A"] }],
  ["t(`MBEZ.Band.${band}`)", {}, { missing: ["a.ts: MBEZ.Band.*"] }],
  ['counted("MBEZ.Hits", 2)', { Hits: { one: "a hit" } }, { missing: ["a.ts: MBEZ.Hits.other"] }],
  ['defineSetting("s", {})', { Setting: { s: { name: "n" } } }, { missing: ["a.ts: MBEZ.Setting.s.hint"] }],
  ['// t("MBEZ.A")', { A: "a" }, { unused: ["MBEZ.A"] }],
  ['t(`MBEZ.Band.${x ?? "near"}`)', { Band: { near: "n", far: "f" } }, { unused: ["MBEZ.Band.far"] }],
  ['new Refusal("MBEZ.A", { name })', { A: "{name} has {cost}" }, { unfilled: ["a.ts: MBEZ.A needs {cost}"] }],
])("the fault in %s is found", (source, strings, faults) => {
  expect(script(source, strings)).toEqual({ ...CLEAN, ...faults });
});

test("a template's keys are found in calls, partials and concatenations", () => {
  const source = `{{localize "MBEZ.A" name=x}} {{> button label="MBEZ.B"}} {{localize (concat "MBEZ.C." near)}}`;
  expect(template(source, { A: "{name} {cost}", B: "b", C: { near: "n" } })).toEqual({
    ...CLEAN,
    unfilled: ["a.hbs: MBEZ.A needs {cost}"],
  });
});

test("words in a template are found, in text and in attributes", () => {
  const source = `{{!-- A note --}}<b class="big" aria-label="Close">{{#if x}}Roll{{/if}} {{n}} &times; 2</b>`;
  expect(template(source).untranslated).toEqual([expect.stringMatching(/^a\.hbs: Roll/), "a.hbs: Close"]);
});

test("each document type needs a label", () => {
  const audit = auditLanguage({ TYPES: { Actor: { npc: "n", old: "o" } } }, {}, { Actor: { types: ["npc", "pc"] } });
  expect(audit).toEqual({ ...CLEAN, missing: ["template.json: TYPES.Actor.pc"], unused: ["TYPES.Actor.old"] });
});
