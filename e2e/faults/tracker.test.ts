import { test } from "vitest";
import { EVERY_GAME, openTable } from "../memory";
import { walkTracker } from "./tracker-walk";

test.for([1, 2, 3])(
  "any run of the tracker's controls leaves a true state (seed %i)",
  { timeout: 300_000 },
  async (seed) => {
    const gm = await (await openTable()).join("gm");
    await gm.setSetting("rulesets", EVERY_GAME);
    await gm.page.evaluate(walkTracker, { seed, steps: 100 });
  },
);
