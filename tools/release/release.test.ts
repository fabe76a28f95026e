import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { listFiles, readJson } from "../files";
import { readPack } from "../packs/compile";
import { readPackSources } from "../packs/sources";
import { ROOT, VERSION } from "../project";
import { useScratch } from "../scratch";
import { startUpScripts } from "../system/start-up";

const scratch = useScratch();
const out = scratch();
const command = join(out, readJson(join(ROOT, "package.json")).bin["masterbook-ez"]);
const addresses = { MB_MANIFEST_URL: "https://example.com/system.json", MB_DOWNLOAD_URL: "https://example.com/a.zip" };
let unzipped, manifest;

beforeAll(() => {
  const options = { cwd: ROOT, env: { ...process.env, ...addresses, MB_OUT: out } };
  execFileSync(process.execPath, ["--import=tsx", "tools/package.ts"], options);
  execFileSync(process.execPath, ["--import=tsx", "tools/build.ts", "table", "cli"], options);
  symlinkSync(join(ROOT, "node_modules"), join(out, "node_modules"), "junction");
  unzipped = scratch(unzipSync(readFileSync(join(out, "release/masterbook-ez.zip"))));
  manifest = readJson(join(unzipped, "system.json"));
});

test("the zip holds the published manifest, all that it names and the licences", () => {
  expect(manifest).toEqual(readJson(join(out, "release/system.json")));
  expect(manifest).toMatchObject({
    version: VERSION,
    manifest: addresses.MB_MANIFEST_URL,
    download: addresses.MB_DOWNLOAD_URL,
  });
  const styles = manifest.styles.map((style) => style.src ?? style);
  const named = [...manifest.esmodules, ...styles, ...manifest.languages.map(({ path }) => path)];
  expect(listFiles(unzipped)).toEqual(
    expect.arrayContaining([...named, "LICENSE", "fonts/LICENSE", "icons/CREDITS.md"]),
  );
  expect(listFiles(unzipped).filter((file) => /^template\.json$|sandbox|\.ts$/.test(file))).toEqual([]);
});

test("at most 200 KB of script loads at start", () => {
  const sizes = [...startUpScripts(unzipped).values()];
  expect(sizes.length).toBeGreaterThan(1);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(200_000);
});

test("each pack in the zip opens, with as many entries as its sources and every image", async () => {
  const counts = {};
  const files = listFiles(unzipped);
  for (const { name, entries, folders } of readPackSources(ROOT, manifest)) {
    const records = [...(await readPack(join(unzipped, "packs", name)))];
    counts[name] = records.filter(([key]) => /^!(?!folders)\w+!/.test(key)).length;
    expect(counts[name]).toBe(entries.length);
    expect(records.filter(([key]) => key.startsWith("!folders!"))).toHaveLength(folders.length);
    const images = JSON.stringify(records).match(/(?<=systems\/masterbook-ez\/)[\w/.-]+/g) ?? [];
    expect(images.filter((image) => !files.includes(image))).toEqual([]);
  }
  expect(counts).toMatchObject({ weapons: 54, armor: 16 });
});

test("the built command gives its version and help, and installs the system", () => {
  const run = (...args) => spawnSync(process.execPath, [command, ...args], { encoding: "utf8" });
  expect(run("--version").stdout).toBe(`${VERSION}\n`);
  expect(run("install", "--help").stdout).toContain("--data DIR");
  expect(run("install", "--data", scratch())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no Data folder"),
  });

  const data = scratch({ "Data/worlds/a": "" });
  expect(run("install", "--data", data).status).toBe(0);
  const installed = join(data, "Data/systems/masterbook-ez");
  const built = listFiles(join(out, "dist"));
  expect(listFiles(installed)).toEqual([...built, "shipped-files.json"].toSorted());
  for (const folder of [installed, unzipped]) expect(readJson(join(folder, "shipped-files.json")).files).toEqual(built);
});

test("the built command serves the practice table, names a port or a world that is taken, and outlives a crash", async () => {
  const play = (port, world = join(scratch(), "world.json")) => [command, "play", "--port", port, "--world", world];
  const world = join(scratch(), "new/world.json");
  const table = spawn(process.execPath, play("0", world), { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void table.kill());
  const [output] = await once(table.stdout, "data");
  const url = new URL(/http:\S+/.exec(String(output))[0]);

  expect(await (await fetch(url)).text()).toContain("<script");
  expect(await (await fetch(new URL("/systems/masterbook-ez/system.json", url))).json()).toMatchObject({
    version: VERSION,
  });
  expect(spawnSync(process.execPath, play(url.port), { encoding: "utf8", timeout: 30_000 })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${url.port} is in use`),
  });
  expect(spawnSync(process.execPath, play("0", world), { encoding: "utf8", timeout: 30_000 })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Another practice table has"),
  });

  table.kill("SIGKILL");
  await once(table, "exit");
  const next = spawn(process.execPath, play("0", world), { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void next.kill());
  expect(String(await once(next.stdout, "data"))).toContain("http:");
});
