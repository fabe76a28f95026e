/** One place that asks the language file for a string. */
export interface Use {
  /** A `*` stands for whatever a template literal puts there. */
  key: string;
  /** The placeholders that it fills. Left out when that cannot be seen from here. */
  supplies?: string[];
}

export function isKey(text: string): boolean {
  return /^(MBEZ|TYPES)\.[\w.*-]+$/.test(text);
}
