const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)]).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function isNewerVersion(version: string | number, other: string | number): boolean {
  if (typeof version === "number" && typeof other === "number") return version > other;
  const otherParts = String(other).split(".");
  for (const [index, part] of String(version).split(".").entries()) {
    const otherPart = otherParts[index];
    if (otherPart === undefined) return true;
    const difference = Number(part) - Number(otherPart);
    if (Number.isNaN(difference) ? part !== otherPart : difference !== 0) {
      return Number.isNaN(difference) ? part > otherPart : difference > 0;
    }
  }
  return false;
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(value, min));
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

export function readTextFromFile(file: File): Promise<string> {
  return file.text();
}
