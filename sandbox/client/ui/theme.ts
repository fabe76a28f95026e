import { game } from "../game/game";

export type Theme = "light" | "dark";

interface UiConfig {
  colorScheme: { applications: Theme | ""; interface: Theme | "" };
}

function colorScheme(): UiConfig["colorScheme"] {
  return (game.settings.get("core", "uiConfig") as UiConfig).colorScheme;
}

export function currentTheme(): Theme {
  return colorScheme().applications || "dark";
}

/** Windows take their theme from the body. The fixed interface has one of its own. */
export function applyTheme(): void {
  document.body.className = `vtt game system-${game.system.id} theme-${currentTheme()}`;
  document.getElementById("interface")?.setAttribute("class", `themed theme-${colorScheme().interface || "dark"}`);
}

export async function toggleTheme(): Promise<void> {
  const theme = currentTheme() === "dark" ? "light" : "dark";
  await game.settings.set("core", "uiConfig", { colorScheme: { applications: theme, interface: theme } });
}

export function registerThemeSetting(): void {
  game.settings.register("core", "uiConfig", {
    scope: "client",
    config: false,
    type: Object,
    default: { colorScheme: { applications: "", interface: "" } },
    onChange: applyTheme,
  });
}
