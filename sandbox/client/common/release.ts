import type { Generation } from "../../protocol";

const BUILDS = { 13: 351, 14: 370 };

export function versionOf(generation: Generation): string {
  return `${generation}.${BUILDS[generation]}`;
}

/** The Foundry version that the table plays. The server's welcome sets it. */
export const release = {
  generation: 13 as Generation,
  get build(): number {
    return BUILDS[this.generation];
  },
  get version(): string {
    return versionOf(this.generation);
  },
};

export function isV14(): boolean {
  return release.generation >= 14;
}
