import { defineConfig } from "vite";
import { DIST, ROOT, SYSTEM_ID } from "./tools/project";

export default defineConfig({
  root: ROOT,
  // Foundry may be served under a route prefix, so chunks load by relative URL.
  base: "./",
  publicDir: false,
  build: {
    outDir: DIST,
    emptyOutDir: false,
    target: "es2023",
    sourcemap: true,
    reportCompressedSize: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => `${SYSTEM_ID}.js` },
    rolldownOptions: {
      // Foundry stores rolls and sheet choices under their class names.
      output: { keepNames: true, minify: true, chunkFileNames: "chunks/[name]-[hash].js" },
    },
  },
});
