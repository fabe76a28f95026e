import { join } from "node:path";
import { runCommand } from "./errors";
import { DIST, OUT, VERSION } from "./project";
import { releaseAddresses } from "./release/addresses";
import { writeRelease } from "./release/archive";
import { buildTargets } from "./targets";

await runCommand(async () => {
  const addresses = releaseAddresses(process.env, VERSION);
  await buildTargets(["system", "packs"]);
  for (const file of writeRelease(DIST, join(OUT, "release"), addresses)) console.log(`Wrote ${file}`);
  if (!addresses.manifest) {
    console.log("To let Foundry install and update it by URL, set MB_MANIFEST_URL and MB_DOWNLOAD_URL.");
  }
});
