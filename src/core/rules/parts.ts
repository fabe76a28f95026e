/** One named number in a sum, so that every total can say where it comes from. */
export interface Part {
  label: string;
  value: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function sumOf(parts: readonly Part[]): number {
  return sum(parts.map((part) => part.value));
}

export function withoutZeros<T extends Part>(parts: readonly T[]): T[] {
  return parts.filter((part) => part.value !== 0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
