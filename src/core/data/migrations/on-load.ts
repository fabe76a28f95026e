import type { Options, TypeDataModel } from "../../foundry/types";
import { migrated, type Owner } from "../../rules/migration";
import { FORMAT } from "../format";
import { MIGRATIONS } from "./list";

/**
 * A model that migrates old data as it loads, before Foundry drops the keys that its schema no longer has. So a locked
 * compendium, an import, and a world whose GM has not yet joined all read correctly; the runner only stores the result.
 */
export function migratingOnLoad(model: object, owner: Owner): typeof TypeDataModel {
  return class Migrating extends (model as typeof TypeDataModel)<unknown> {
    static override migrateData(source: Options): Options {
      // Foundry also calls this on an update, which carries no format and is current.
      const { format } = source;
      if (typeof format === "number" && format < FORMAT) {
        const current = { ...migrated(MIGRATIONS, format, source, owner), format: FORMAT };
        for (const key of Object.keys(source)) delete source[key];
        Object.assign(source, current);
      }
      return super.migrateData(source);
    }
  } as typeof TypeDataModel;
}
