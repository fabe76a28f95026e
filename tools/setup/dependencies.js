import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Set during our own install, whose `prepare` script would otherwise start the bootstrap again. */
export const INSTALLING = "MB_INSTALLING";

/**
 * Whether every package that the lockfile requires is installed at its version.
 *
 * @param {string} root
 * @returns {boolean}
 */
export function dependenciesAreInstalled(root) {
  /** @type {{ packages: Record<string, { version?: string, optional?: boolean }> }} */
  const lockfile = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  return Object.entries(lockfile.packages).every(([path, { version, optional }]) => {
    if (path === "" || optional) return true;
    const manifest = join(root, path, "package.json");
    if (!existsSync(manifest)) return false;
    /** @type {{ version: string }} */
    const installed = JSON.parse(readFileSync(manifest, "utf8"));
    return installed.version.replace(/^v|\+.*/g, "") === version;
  });
}

/**
 * @param {string} root
 * @returns {boolean} Whether the install succeeded.
 */
export function installDependencies(root) {
  // These outvote NODE_ENV=production, and whatever an outer `npm install -g` or `npm pack --dry-run` passes down.
  const flags = "--include=dev --include=optional --global=false --dry-run=false --prefix=. --no-audit --no-fund";
  const { status } = spawnSync(`npm ci ${flags}`, {
    cwd: root,
    env: { ...process.env, [INSTALLING]: "1" },
    // Windows can start npm only through a shell.
    shell: true,
    // `npm pack` prints the tarball's name on standard output, which must stay clean.
    stdio: ["ignore", process.stderr, process.stderr],
  });
  return status === 0;
}
