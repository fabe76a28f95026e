import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { thisMachine } from "./tools/cli/machine";
import { OUT } from "./tools/project";
import { findBrowser } from "./tools/setup/find-browser";

/**
 * Chromium builds two pages for the address bar of every window, which costs more than most tests do. This list takes
 * the place of Playwright's own, so it also repeats those of Playwright's that keep the browser quiet and steady.
 */
const DISABLED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "PreloadTopChromeWebUI",
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

const IS_ALL = Boolean(process.env.MB_ALL) || process.argv.some((word) => word.startsWith("--project"));

export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  outputDir: join(OUT, "test-results"),
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that only a hang fails on a busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    // With no browser of the user's own, Playwright falls back to the one that it installed.
    launchOptions: {
      executablePath: findBrowser(thisMachine()),
      // Without a graphics card, Chromium would imitate one on the processor.
      args: ["--disable-gpu", "--disable-software-rasterizer", `--disable-features=${DISABLED_FEATURES.join(",")}`],
    },
  },
  projects: [
    // Only what touches a difference between the versions runs twice, unless all, or a version by name, is asked for.
    { name: "v13", grep: IS_ALL ? undefined : /@versions/, use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
