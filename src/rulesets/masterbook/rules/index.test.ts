import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import * as rules from "./index";

test("the rules load in plain Node", () => {
  const script = `
    const rules = await import(${JSON.stringify(new URL("index.ts", import.meta.url))});
    console.log(rules.bonusNumber(17), rules.toughness(9), rules.damageResult(10).wounds);`;
  const options = ["--import=tsx", "--input-type=module", "--eval", script];
  const env = { ...process.env, FORCE_COLOR: "0" };
  expect(execFileSync(process.execPath, options, { encoding: "utf8", env }).trim()).toBe("6 10 2");
});

test.each([
  ["diceTotal", () => rules.bonusNumber("17")],
  ["brawn", () => rules.toughness(undefined)],
  ["resultPoints", () => rules.damageResult(2.5)],
  ["resultPoints", () => rules.specialResult(NaN)],
  ["resultPoints", () => rules.successLevel(null)],
  ["brawn", () => rules.movement({ prowess: 8 })],
  ["dn", () => rules.successChance({ rating: 8 })],
])("a macro's bad %s is refused by name (%#)", (name, call) => {
  expect(call).toThrow(`${name} must be a whole number`);
});
