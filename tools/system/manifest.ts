import { isData, type Data } from "../data";

/**
 * The manifest as shipped. Foundry v14 warns about any template.json, so its sub-types are folded into
 * `documentTypes`, each with its document's `htmlFields`.
 */
export function shippedManifest(manifest: Data, template: Data, version: string): Data {
  const documentTypes = isData(manifest.documentTypes) ? { ...manifest.documentTypes } : {};
  for (const [documentName, entry] of Object.entries(template)) {
    if (!isData(entry) || !Array.isArray(entry.types)) {
      throw new Error(`template.json: ${documentName} needs a list of "types".`);
    }
    const fields = entry.htmlFields ? { htmlFields: entry.htmlFields } : {};
    documentTypes[documentName] = Object.fromEntries(entry.types.map((type: unknown) => [String(type), fields]));
  }
  return { ...manifest, version, documentTypes };
}
