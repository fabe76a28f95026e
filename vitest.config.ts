import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/*.test.ts"],
    exclude: ["**/node_modules/**", "dist/**", "build/**"],
    // Generous, so that only a hang fails on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
