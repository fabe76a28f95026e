/** A ruleset's rooms, lowest first: a room may import from its own level and below. */
const LEVELS = new Map([
  ["rules", 0],
  ["data", 1],
  ["dice", 1],
  ["cards", 2],
  ["apps", 3],
  ["index", 4],
]);

/**
 * @param {string} path A path from the project's root, with forward slashes.
 * @returns {{ top: string, ruleset: string | undefined, room: string, isCore: boolean }}
 */
function locate(path) {
  const [top = "", area, ...rest] = path.replace(/\.ts$/, "").split("/");
  const isCore = top === "src" && area === "core";
  const ruleset = top === "src" && area === "rulesets" ? rest.shift() : undefined;
  const room = isCore || ruleset ? (rest[0] ?? "index") : "";
  return { top, ruleset, room, isCore };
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
  if (from.isCore && to.ruleset) return "Core imports no ruleset.";
  if (from.ruleset && to.ruleset && from.ruleset !== to.ruleset) return "No ruleset imports another.";
  if (importer.endsWith(".test.ts")) return undefined;
  if (from.room === "rules" && to.room !== "rules") return "Rules import only their own rules and core/rules.";
  if (from.ruleset && to.ruleset && (LEVELS.get(to.room) ?? 0) > (LEVELS.get(from.room) ?? Infinity)) {
    return `Imports run apps → cards → dice, data → rules, so ${from.room} may not import ${to.room}.`;
  }
  return undefined;
}
