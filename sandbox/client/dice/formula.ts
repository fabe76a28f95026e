import { missing } from "../common/problems";
import { Die } from "./die";
import { NumericTerm, OperatorTerm, type RollTerm } from "./roll-term";

const TOKEN = /\s*(?:(\d*)d(\d+)([^\s()+\-*/[\]]*)|(\d+(?:\.\d+)?)|([-+*/]))(?:\[([^\]]*)\])?\s*/giy;

/** Modifiers may run together, as in `xkh`. The longest known name wins. */
function splitModifiers(text: string): string[] {
  const names = Object.keys(Die.MODIFIERS).sort((a, b) => b.length - a.length);
  return text.match(new RegExp(`(${names.join("|")}|[a-z]+)[^a-z]*`, "gi")) ?? [];
}

/** Read dice and numbers joined by `+ - * /`. */
export function parseFormula(formula: string): RollTerm[] {
  const matches = [...formula.matchAll(TOKEN)];
  const rest = formula.slice(matches.reduce((length, [text]) => length + text.length, 0)).trim();
  if (/[({]/.test(rest)) missing(`parser for brackets, pools or functions in "${formula}"`);
  const terms = matches.map(([, count, faces, modifiers = "", number, operator, flavor]): RollTerm => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (number) return new NumericTerm({ number: Number(number), options });
    const list = splitModifiers(modifiers);
    return new Die({ number: Number(count || 1), faces: Number(faces), modifiers: list, options });
  });
  const shape = terms.map((term) => (term instanceof OperatorTerm ? term.operator : "n")).join("");
  if (rest || !/^([-+]*n([-+*/][-+]*n)*)?$/.test(shape)) throw new Error(`"${formula}" is not a valid roll formula.`);
  return terms;
}

export function totalOf(terms: RollTerm[]): number {
  let sum = 0;
  let product = 0;
  let sign = 1;
  let pending: string | undefined;
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      else if (term.operator !== "+") pending = term.operator;
      continue;
    }
    const value = sign * Number(term.total);
    if (pending) product = pending === "*" ? product * value : product / value;
    else [sum, product] = [sum + product, value];
    [sign, pending] = [1, undefined];
  }
  return sum + product;
}
