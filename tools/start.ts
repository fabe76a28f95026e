import { runCli } from "./cli/commands";
import { runCommand } from "./errors";
import { OUT } from "./project";
import { buildTargets } from "./targets";

await runCommand(async () => {
  await buildTargets(["system", "packs", "table"]);
  await runCli(["play", ...process.argv.slice(2)], OUT);
});
