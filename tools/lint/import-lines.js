/** Folders, lowest first: one may import from its own level and below. Anything else is above them all. */
const CORE = ["rules", "foundry", "data", "world", "forms", "cards", "combat", "rolls"];
const GAME = ["rules", "dice", "data", "cards", "rolls", "features", "sheets"];

/**
 * @param {string} path A path from the project's root, with forward slashes.
 * @returns {{ top: string, area: string, ruleset: string | undefined, room: string }}
 */
function locate(path) {
  const [top = "", second = "", ...rest] = path.replace(/\.ts$/, "").split("/");
  const area = top === "src" ? second : "";
  const ruleset = area === "rulesets" ? rest.shift() : undefined;
  return { top, area, ruleset, room: area === "core" || ruleset ? (rest[0] ?? "index") : "" };
}

/**
 * @param {string[]} order
 * @param {string} room
 * @returns {number}
 */
function levelOf(order, room) {
  return order.includes(room) ? order.indexOf(room) : order.length;
}

/**
 * Says which of the project's import lines an import crosses, if any.
 *
 * @param {string} importer The importing file, from the project's root.
 * @param {string} imported The imported file from the project's root, or `node_modules/` and a package's name.
 * @returns {string | undefined}
 */
export function crossedLine(importer, imported) {
  const from = locate(importer);
  const to = locate(imported);
  if (from.top === "src" && to.top === "sandbox") return "The system never imports the practice table.";
  if (from.top === "sandbox" && to.top === "src") return "The practice table never imports the system.";
  if (from.area === "core" && (to.ruleset || to.area === "features")) return "Core imports no ruleset and no feature.";
  if (from.area === "features" && to.ruleset) return "A feature for every game imports no ruleset.";
  if (from.ruleset && to.ruleset && from.ruleset !== to.ruleset) return "No ruleset imports another.";
  if (importer.endsWith(".test.ts")) return undefined;
  if (from.room === "rules" && to.room !== "rules") return "Rules import only their own rules and core/rules.";
  const order = from.area === to.area && (from.area === "core" ? CORE : from.ruleset && GAME);
  if (order && levelOf(order, to.room) > levelOf(order, from.room)) {
    return `Imports run ${order.toReversed().join(" → ")}, so ${from.room} may not import ${to.room}.`;
  }
  return undefined;
}
