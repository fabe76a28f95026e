/** Die codes are counted in pips: 3D+2 is 11. */
import { requireWhole } from "../../../core/rules/chart";

export const DIE = 3;

/** No code that a user types is further from zero than this. */
export const MAX_CODE = 50 * DIE;

const MAX_LENGTH = 100;

export type DieCodeProblem = "unreadable" | "bareNumber" | "otherDie" | "tooLarge";

const ADVICE: Record<DieCodeProblem, string> = {
  unreadable: "is not a die code such as 3D+2",
  bareNumber: "could be dice or pips: write 3D for dice and +2 for pips",
  otherDie: "has a number after its D that is not 6: write pips as in 3D+2",
  tooLarge: `is past the limit of ${MAX_CODE / DIE}D`,
};

export class DieCodeError extends RangeError {
  constructor(
    readonly problem: DieCodeProblem,
    readonly text: string,
  ) {
    super(`"${text}" ${ADVICE[problem]}.`);
  }
}

const DICE_AND_PIPS = /^([+-]?) ?(\d+) ?d ?(\d*)(?: ?([+-]) ?(\d+))?$/;
const PIPS_ALONE = /^([+-]?) ?(\d+)$/;

/** Undoes what keyboards, word processors and pasting do to a code. */
function tidied(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

function withSign(sign: string | undefined, digits = "0"): number {
  return sign === "-" ? -Number(digits) : Number(digits);
}

function readPips(code: string): number | DieCodeProblem {
  const alone = PIPS_ALONE.exec(code);
  if (alone) return alone[1] || Number(alone[2]) === 0 ? withSign(alone[1], alone[2]) : "bareNumber";
  const [, diceSign, dice, faces, pipSign, pips] = DICE_AND_PIPS.exec(code) ?? [];
  if (!dice) return "unreadable";
  if (faces && faces !== "6") return "otherDie";
  return withSign(diceSign, dice) * DIE + withSign(pipSign, pips);
}

/** Reads `3D+2`, `3d6 + 2`, `3D`, and modifiers such as `-1D` and `+2`. Anything else throws a `DieCodeError`. */
export function parseDieCode(text: string): number {
  if (typeof text !== "string") throw new TypeError(`A die code must be text, not ${String(text)}.`);
  if (text.length > MAX_LENGTH) throw new DieCodeError("unreadable", `${text.slice(0, 20)}…`);
  const pips = readPips(tidied(text));
  if (typeof pips === "string") throw new DieCodeError(pips, text.trim());
  if (Math.abs(pips) > MAX_CODE) throw new DieCodeError("tooLarge", text.trim());
  return pips || 0;
}

export function formatDieCode(pips: number): string {
  requireWhole({ pips });
  const size = Math.abs(pips);
  const rest = size % DIE ? `${pips < 0 ? "-" : "+"}${size % DIE}` : "";
  return `${pips <= -DIE ? "-" : ""}${Math.floor(size / DIE)}D${rest}`;
}

/** A code as something added to another: +1D+1, +2, −1D. */
export function formatModifier(pips: number): string {
  const code = formatDieCode(pips).replace(/^0D(?=.)/, "");
  return (/^\d/.test(code) ? `+${code}` : code).replaceAll("-", "−");
}
