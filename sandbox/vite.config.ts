import { icons } from "@iconify-json/game-icons";
import { defineConfig, type Plugin } from "vite";

/** Foundry's default artwork is Foundry's, so game-icons (CC BY 3.0) stand in at the same paths. */
const STAND_IN_ICONS = {
  aura: "aura",
  blind: "blindfold",
  book: "open-book",
  cowled: "hood",
  daze: "knocked-out-stars",
  "dice-target": "rolling-dices",
  falling: "falling",
  invisible: "invisible",
  "item-bag": "swap-bag",
  "mystery-man": "person",
  skull: "death-skull",
  sleep: "night-sleep",
  unconscious: "knockout",
};

function standInIcons(): Plugin {
  return {
    name: "stand-in-icons",
    generateBundle(): void {
      for (const [name, gameIcon] of Object.entries(STAND_IN_ICONS)) {
        const glyph = icons.icons[gameIcon]?.body ?? this.error(`The game-icons set has no icon "${gameIcon}".`);
        const source = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-56 -56 624 624" color="#eee">
<!-- "${gameIcon}" from game-icons.net, CC BY 3.0 -->
<rect x="-56" y="-56" width="624" height="624" rx="72" fill="#3a3742"/>${glyph}</svg>\n`;
        this.emitFile({ type: "asset", fileName: `icons/svg/${name}.svg`, source });
      }
    },
  };
}

export default defineConfig({
  root: `${import.meta.dirname}/client`,
  plugins: [standInIcons()],
  resolve: { alias: { handlebars: "handlebars/dist/handlebars.js" } },
  build: {
    target: "es2023",
    // Hooks are named after classes, and a failing test should show a stack that a person can read.
    minify: false,
    rolldownOptions: { output: { keepNames: true } },
    chunkSizeWarningLimit: 2000,
  },
});
