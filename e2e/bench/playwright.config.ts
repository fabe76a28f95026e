import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  workers: 1,
  timeout: 300_000,
  reporter: [["dot"], ["./report.ts"]],
  projects: tests.projects.filter(({ name }) => name === "v14"),
});
