import { beforeEach, expect, test, vi } from "vitest";
import { readText } from "../files";
import { findBrowser } from "./find-browser";
import { ensureBrowser } from "./install-browser";
import { run, runPlaywright } from "./run";

vi.mock("node:fs", () => ({ existsSync: (path) => path === "/etc/os-release" }));
vi.mock("@playwright/test", () => ({ chromium: { executablePath: () => "missing" } }));
vi.mock("../files");
vi.mock("./find-browser");
vi.mock("./run");

function actAs(uid, system) {
  vi.stubGlobal("process", { ...process, getuid: () => uid });
  readText.mockReturnValue(`NAME="Linux"\nID=${system}\n`);
}

beforeEach(() => {
  vi.resetAllMocks();
  vi.spyOn(console, "log").mockReturnValue();
  return () => vi.unstubAllGlobals();
});

test("with a browser, nothing is installed", () => {
  findBrowser.mockReturnValue("/usr/bin/chromium");
  ensureBrowser();
  expect([...run.mock.calls, ...runPlaywright.mock.calls]).toEqual([]);
});

test("root on Debian gets Debian's package, and is told", () => {
  actAs(0, "debian");
  ensureBrowser();
  expect(run.mock.lastCall.slice(0, 2)).toEqual([
    "apt-get",
    expect.arrayContaining(["install", "chromium-headless-shell"]),
  ]);
  expect(console.log).toHaveBeenCalledWith(expect.stringContaining("Installing Debian's"));
});

test.each([
  [1000, "debian"],
  [0, "ubuntu"],
])("user %i on %s gets Playwright's browser", (uid, system) => {
  actAs(uid, system);
  ensureBrowser();
  expect(runPlaywright).toHaveBeenCalledWith(["install", "chromium"]);
});

test("a failed install fails the run, with advice", () => {
  actAs(1000, "debian");
  runPlaywright.mockImplementation(() => {
    throw new Error("Offline");
  });
  expect(ensureBrowser).toThrow(/Offline\n.*MB_BROWSER/);
});
