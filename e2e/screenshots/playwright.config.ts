import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

/** `npm run screenshots` draws the pictures in `docs/images/`. */
export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.shot.ts",
  projects: base.projects?.slice(-1),
});
