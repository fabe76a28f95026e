import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { thisMachine } from "../cli/machine";
import { messageOf } from "../errors";
import { readText } from "../files";
import { findBrowser, HEADLESS_SHELL } from "./find-browser";
import { run, runPlaywright } from "./run";

function isRootOnDebian(): boolean {
  return (
    process.getuid?.() === 0 && existsSync("/etc/os-release") && /^ID="?debian"?$/m.test(readText("/etc/os-release"))
  );
}

/** Installs a browser for the browser tests if there is none. */
export function ensureBrowser(): void {
  if (findBrowser(thisMachine()) || existsSync(chromium.executablePath())) return;
  try {
    if (isRootOnDebian()) {
      console.log("Found no Chrome, Chromium or Edge. Installing Debian's headless Chromium…");
      run("apt-get", ["update"]);
      run("apt-get", ["install", "--yes", "--no-install-recommends", HEADLESS_SHELL, "fonts-liberation"], {
        DEBIAN_FRONTEND: "noninteractive",
      });
    } else {
      console.log("Found no Chrome, Chromium or Edge. Installing Playwright's Chromium…");
      runPlaywright(["install", "chromium"]);
    }
  } catch (error) {
    const advice = "The browser tests cannot run. Install Chrome, Chromium or Edge, or name one in MB_BROWSER.";
    throw new Error(`${messageOf(error)}\n${advice}`, { cause: error });
  }
}
