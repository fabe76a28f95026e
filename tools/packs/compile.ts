import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { isData, type Data } from "../data";
import { writeJson } from "../files";
import { SYSTEM_ID, VERSION } from "../project";
import { packDocuments } from "./documents";
import { withManualPages } from "./manual";
import { readPackSources } from "./sources";

const FIRST_STABLE_V13 = "13.341";

/** Every record of a compiled pack, by key. Opening a database writes to it, so pass a copy. */
export async function readPack(folder: string): Promise<Map<string, Data>> {
  const database = new ClassicLevel<string, Data>(folder, { valueEncoding: "json", createIfMissing: false });
  try {
    return new Map(await database.iterator().all());
  } finally {
    await database.close();
  }
}

/** Foundry's compiler skips what it cannot key without a word, so the result is read back and counted. */
async function compile(documents: Data[], destination: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), `${SYSTEM_ID}-pack-`));
  try {
    for (const [index, document] of documents.entries()) writeJson(join(scratch, "source", `${index}.json`), document);
    await compilePack(join(scratch, "source"), destination);
    for (const name of ["LOCK", "LOG"]) rmSync(join(destination, name), { force: true });

    cpSync(destination, join(scratch, "copy"), { recursive: true });
    const records = await readPack(join(scratch, "copy"));
    const found = documents.filter(({ _key }) => records.has(String(_key))).length;
    if (found !== documents.length) throw new Error(`${destination} holds ${found} of ${documents.length} documents.`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Foundry refuses data from a build newer than itself, so packs claim the oldest build that we support. */
function oldestCoreVersion({ compatibility }: Data): string {
  const minimum = isData(compatibility) ? compatibility.minimum : undefined;
  if (typeof minimum !== "string") throw new Error("system.json needs compatibility.minimum, as a string.");
  return minimum === "13" ? FIRST_STABLE_V13 : minimum;
}

export async function compilePacks(root: string, manifest: Data, dist: string): Promise<void> {
  const packs = readPackSources(root, manifest).map((pack) => withManualPages(pack, root));
  const stats = { coreVersion: oldestCoreVersion(manifest), systemId: SYSTEM_ID, systemVersion: VERSION };
  const completed = packs.map((pack) => ({ name: pack.name, documents: packDocuments(pack, { packs, stats }) }));
  rmSync(join(dist, "packs"), { recursive: true, force: true });
  for (const { name, documents } of completed) await compile(documents, join(dist, "packs", name));
}
