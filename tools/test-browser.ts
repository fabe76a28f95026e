import { runCommand } from "./errors";
import { ensureBrowser } from "./setup/install-browser";
import { runPlaywright } from "./setup/run";
import { buildTargets } from "./targets";

await runCommand(async () => {
  ensureBrowser();
  await buildTargets(["system", "packs", "table"]);
  runPlaywright(["test", ...process.argv.slice(2)]);
});
