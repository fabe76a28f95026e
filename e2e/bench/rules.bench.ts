import { join } from "node:path";
import { test } from "@playwright/test";
import { build } from "vite";
import { FRAME_MS, recordTime, time } from "./figures";

const ODDS = FRAME_MS / 10;

const WORKLOADS = {
  masterbook: { measure: "Odds, MasterBook: an attack, with and without a Life Point", target: ODDS },
  d6: { measure: "Odds, D6: 12D to hit, then 6D against 5D to wound", target: ODDS },
  degrees: { measure: "Odds, Degrees: five pools of 6d12", target: ODDS },
  plus: { measure: "Odds, P.L.U.S.: 10d6 against 10d6, with and without Fate Dice", target: ODDS },
  forecast: { measure: "A forecast of 10,000 four-on-four fights", target: 2000 },
};

/** Loads the rules afresh, so that none of their tables of odds is filled in yet. */
function timeWorkload([code, name]: string[]): number {
  // oxlint-disable-next-line typescript/no-implied-eval -- The code is our own bundle.
  const workloads = new Function(`${code}; return workloads`)();
  const start = performance.now();
  workloads[name]();
  return performance.now() - start;
}

test("odds and the fight forecast", async ({ page }) => {
  const lib = { entry: join(import.meta.dirname, "workloads.ts"), formats: ["iife" as const], name: "workloads" };
  const built = await build({ configFile: false, logLevel: "warn", build: { lib, write: false, target: "es2023" } });
  const { code } = built[0].output[0];
  for (const [name, { measure, target }] of Object.entries(WORKLOADS)) {
    recordTime(measure, target, await time(() => page.evaluate(timeWorkload, [code, name])));
  }
});
