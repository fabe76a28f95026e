import type { Data, Manifest } from "../../protocol";

function address({ id }: Manifest, path: string): string {
  return `/systems/${id}/${path}`;
}

export async function loadScripts(manifest: Manifest): Promise<void> {
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ address(manifest, path));
}

export async function fetchTranslations(manifest: Manifest, lang: string): Promise<Data[]> {
  const files = (manifest.languages ?? []).filter((language) => language.lang === lang);
  return Promise.all(
    files.map(async ({ path }) => {
      const response = await fetch(address(manifest, path));
      if (!response.ok) throw new Error(`The language file ${path} is missing.`);
      return (await response.json()) as Data;
    }),
  );
}

/** Styles go in the `system` cascade layer, unless the manifest names another or none. */
export async function loadStyles(manifest: Manifest): Promise<void> {
  const loading = (manifest.styles ?? []).map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    const style = document.createElement("style");
    style.textContent = `@import url("${address(manifest, src)}")${layer ? ` layer(${layer})` : ""};`;
    return new Promise((resolve, reject) => {
      style.addEventListener("load", resolve);
      style.addEventListener("error", () => reject(new Error(`The style sheet ${src} did not load.`)));
      document.head.append(style);
    });
  });
  await Promise.all(loading);
}
