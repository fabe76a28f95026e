/** Text reduced to what a reader would call the same word: no case, accents, punctuation or spacing. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
