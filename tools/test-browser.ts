import { runCommand } from "./errors";
import { ensureBrowser } from "./setup/install-browser";
import { runPlaywright } from "./setup/run";
import { buildForTests } from "./targets";

await runCommand(async () => {
  ensureBrowser();
  await buildForTests();
  runPlaywright(["test", ...process.argv.slice(2)]);
});
