import { runCommand } from "./errors";
import { buildTargets } from "./targets";

await runCommand(() => buildTargets(process.argv.slice(2)));
