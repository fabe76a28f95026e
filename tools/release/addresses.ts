import { SYSTEM_ID } from "../project";

export interface Addresses {
  url?: string;
  manifest?: string;
  download?: string;
}

function webAddress(env: NodeJS.ProcessEnv, name: string): string {
  const value = env[name]?.trim();
  if (!value) throw new Error(`Set MB_MANIFEST_URL and MB_DOWNLOAD_URL together: ${name} is missing.`);
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) throw new Error(`${name} is not a web address: ${value}`);
  return value;
}

/**
 * Where the release will be published, as far as the environment says. Foundry checks `manifest` for updates, so it
 * follows the latest release; `download` belongs to this version alone.
 */
export function releaseAddresses(env: NodeJS.ProcessEnv, version: string): Addresses {
  if (env.MB_MANIFEST_URL || env.MB_DOWNLOAD_URL) {
    return { manifest: webAddress(env, "MB_MANIFEST_URL"), download: webAddress(env, "MB_DOWNLOAD_URL") };
  }
  if (!env.GITHUB_SERVER_URL || !env.GITHUB_REPOSITORY || env.GITHUB_REF_TYPE !== "tag") return {};

  const tag = env.GITHUB_REF_NAME;
  if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but package.json has the version ${version}.`);
  const url = `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`;
  return {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${SYSTEM_ID}.zip`,
  };
}
