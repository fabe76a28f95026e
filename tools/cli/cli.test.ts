import { readdirSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { listFiles, readText, writeFile } from "../files";
import { useScratch } from "../scratch";
import { runCli } from "./commands";
import { checkDataFolder, findDataFolder } from "./data-folder";
import { installSystem } from "./install";
import { tableOptions } from "./table-options";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const scratch = useScratch();
const machine = (home, platform = "linux", env = {}) => ({ home, platform, env });
const OLD = "Data/systems/masterbook-ez/old.js";

describe("Foundry's data folder", () => {
  test.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
  ])("is found on %s in %s", (platform, place) => {
    const home = scratch({ [`${place}/Data/a`]: "" });
    expect(findDataFolder(machine(home, platform))).toBe(join(home, place));
  });

  test.each([
    ["UTF-8", (text) => text],
    ["UTF-8 with a byte order mark", (text) => `\uFEFF${text}\r\n`],
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("is followed to where its options, saved as %s, say it has moved", (_name, encode) => {
    const moved = scratch({ "Data/a": "" });
    const home = scratch({
      "FoundryVTT/Data/a": "",
      "FoundryVTT/Config/options.json": encode(JSON.stringify({ dataPath: moved })),
    });
    expect(findDataFolder(machine(home))).toBe(moved);
  });

  test("may be named in the environment", () => {
    const folder = scratch({ "Data/a": "" });
    expect(findDataFolder(machine(scratch(), "linux", { FOUNDRY_VTT_DATA_PATH: folder }))).toBe(folder);
  });

  test("when missing, is reported with the places tried", () => {
    expect(() => findDataFolder(machine(scratch(), "darwin"))).toThrow(
      /Found no Foundry data in .*Application Support.*--data/,
    );
  });

  test.each(["~/vtt", ` "~/vtt/" `, "~/vtt/Data", "~/vtt/Data/systems/", "%localappdata%/vtt"])(
    "may be typed as %s",
    (text) => {
      const home = scratch({ "vtt/Data/systems/a": "" });
      expect(checkDataFolder(text, machine(home, "linux", { LOCALAPPDATA: home }))).toBe(join(home, "vtt"));
    },
  );

  test.each([
    ["~/gone", "does not exist"],
    ["~/file", "is a file"],
    ["~", "has no Data folder"],
    [" ", "is empty"],
  ])("is not %j", (text, message) => {
    expect(() => checkDataFolder(text, machine(scratch({ file: "" })))).toThrow(message);
  });
});

describe("installing", () => {
  const built = () => scratch({ "system.json": "{}", "packs/a/CURRENT": "" });

  test("replaces the old version whole and touches nothing else", () => {
    const data = scratch({ [OLD]: "old", "Data/systems/other/a": "" });
    installSystem(built(), data);
    expect(listFiles(join(data, "Data/systems"))).toEqual([
      "masterbook-ez/packs/a/CURRENT",
      "masterbook-ez/system.json",
      "other/a",
    ]);
  });

  test("replaces a link, and leaves what it pointed to", () => {
    const data = scratch({ "Data/systems/other/a": "" });
    const linked = scratch({ "mine.js": "" });
    symlinkSync(linked, join(data, "Data/systems/masterbook-ez"), "junction");
    expect(listFiles(installSystem(built(), data))).toContain("system.json");
    expect(listFiles(linked)).toEqual(["mine.js"]);
  });

  test.each([1, 2])("leaves the old version whole when rename %i fails", async (failing) => {
    const data = scratch({ [OLD]: "old" });
    if (failing === 2) renameSync.mockImplementationOnce((await vi.importActual("node:fs")).renameSync);
    renameSync.mockImplementationOnce(() => {
      throw new Error("EBUSY");
    });
    expect(() => installSystem(built(), data)).toThrow(/EBUSY\nNothing was changed/);
    expect(readdirSync(join(data, "Data/systems"))).toEqual(["masterbook-ez"]);
    expect(readText(join(data, OLD))).toBe("old");
  });

  test("refuses an unbuilt source, and a target that is a git checkout", () => {
    const data = scratch({ [OLD]: "old" });
    expect(() => installSystem(scratch(), data)).toThrow("holds no built system");
    writeFile(join(data, "Data/systems/masterbook-ez/.git/HEAD"), "");
    expect(() => installSystem(built(), data)).toThrow("git checkout");
    expect(readText(join(data, OLD))).toBe("old");
  });
});

describe("the practice table's options", () => {
  test("default to v14, with a world for each version in the user's application data", () => {
    const world = (generation) => join("/home/a/.local/share/masterbook-ez", `world-v${generation}.json`);
    expect(tableOptions({}, machine("/home/a"))).toEqual({ generation: 14, port: 30100, worldFile: world(14) });
    expect(tableOptions({ foundry: "V13" }, machine("/home/a"))).toMatchObject({
      generation: 13,
      worldFile: world(13),
    });
  });

  test("take the port from the flag, else from PORT", () => {
    expect(tableOptions({}, machine("/", "linux", { PORT: "8080 " })).port).toBe(8080);
    expect(tableOptions({ port: "0" }, machine("/", "linux", { PORT: "8080" })).port).toBe(0);
  });
});

test.each([
  [["instal"], `There is no command "instal"`],
  [["install", "--dta", "a"], /--dta[^]*--help/],
  [["install", "--data"], /--data[^]*--help/],
  [["play", "--foundry", "12"], "must be 13 or 14"],
  [["play", "--port", "70000"], "from 0 to 65535"],
  [["play", "--port", "80a"], "from 0 to 65535"],
])("the command line %j is refused by cause", async (argv, message) => {
  await expect(runCli(argv, scratch())).rejects.toThrow(message);
});
