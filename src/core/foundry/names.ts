export const SYSTEM_ID = "masterbook-ez";

/** The class on every window and card of ours; all our styles are scoped to it. */
export const SCOPE = "mbez";

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** An icon of the game-icons set. The build finds these calls, so write the name out. */
export function icon(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}

export function asset(path: string): string {
  return `systems/${SYSTEM_ID}/assets/${path}`;
}
