import { Refusal } from "../../../core/foundry/refusal";
import { DIE, DieCodeError, MAX_CODE, parseDieCode } from "../rules/die-code";

/** Reads what a user typed as a die code. Nothing at all is 0. */
export function readDieCode(text: string): number {
  try {
    return text.trim() ? parseDieCode(text) : 0;
  } catch (error) {
    if (!(error instanceof DieCodeError)) throw error;
    throw new Refusal(`MBEZ.D6.DieCode.${error.problem}`, { text: error.text, limit: MAX_CODE / DIE });
  }
}
