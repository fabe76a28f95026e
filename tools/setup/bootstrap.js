// Runs a script in tools/ from a fresh clone: `node tools/setup/bootstrap.js SCRIPT [ARGUMENTS]`.
// It is plain JavaScript because nothing that could run TypeScript is installed yet.
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { dependenciesAreInstalled, installDependencies, INSTALLING } from "./dependencies.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.env[INSTALLING]) process.exit(0);

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  fail(`This project needs Node 20.19, or 22.12 or later. This is Node ${process.versions.node}.`);
}

if (!dependenciesAreInstalled(root)) {
  console.error("Installing the project's dependencies…");
  if (!installDependencies(root)) fail("Could not install the dependencies; npm gives the cause above.");
}

// npm packs the project's own dist/ and build/, so a build for packing goes nowhere else.
if (process.env.npm_lifecycle_event === "prepare") delete process.env.MB_OUT;

const [script] = process.argv.splice(2, 1);
const { register } = await import("tsx/esm/api");
register();
await import(pathToFileURL(join(root, "tools", `${script}.ts`)).href);
