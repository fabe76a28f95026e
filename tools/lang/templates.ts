/** Finds the language keys in a Handlebars template, and any words that bypass them. */
import Handlebars from "handlebars";
import { isKey, type Use } from "./use";

type Call = hbs.AST.MustacheStatement | hbs.AST.SubExpression;

function literal(node: hbs.AST.Expression | undefined): string | null {
  return node?.type === "StringLiteral" ? (node as hbs.AST.StringLiteral).value : null;
}

class KeyFinder extends Handlebars.Visitor {
  readonly uses: Use[] = [];

  override MustacheStatement(node: hbs.AST.MustacheStatement): void {
    super.MustacheStatement(this.#read(node));
  }

  override SubExpression(node: hbs.AST.SubExpression): void {
    super.SubExpression(this.#read(node));
  }

  override StringLiteral({ value: key }: hbs.AST.StringLiteral): void {
    if (isKey(key)) this.uses.push({ key });
  }

  /** Notes a call's key, and gives what is left of the call to search. */
  #read<Node extends Call>(node: Node): Node {
    const helper = (node.path as hbs.AST.PathExpression).original;
    const parts = helper === "concat" ? node.params : node.params.slice(0, 1);
    const key = parts.map((part) => literal(part) ?? "*").join("");
    if (!["localize", "concat"].includes(helper) || !isKey(key)) return node;
    const supplies = (node.hash as hbs.AST.Hash | undefined)?.pairs.map((pair) => pair.key) ?? [];
    this.uses.push(helper === "localize" ? { key, supplies } : { key });
    return { ...node, params: node.params.slice(parts.length) };
  }
}

export function usesInTemplate(source: string): Use[] {
  const finder = new KeyFinder();
  finder.accept(Handlebars.parse(source));
  return finder.uses;
}

class MarkupFinder extends Handlebars.Visitor {
  markup = "";

  override ContentStatement({ value }: hbs.AST.ContentStatement): void {
    this.markup += value;
  }
}

const SPOKEN_ATTRIBUTE =
  /\s(?:alt|title|label|placeholder|aria-label|aria-description|data-tooltip[\w-]*(?<!direction|class))="([^"]*)"/g;

/** Text that a user would see or hear, with a letter in it, and that is written in the template itself. */
export function wordsInTemplate(source: string): string[] {
  const finder = new MarkupFinder();
  finder.accept(Handlebars.parse(source));
  // Neither an entity nor Foundry's dice notation is a word.
  const markup = finder.markup.replaceAll(/&#?\w+;|\b\d*d\d+\b/g, "");
  const attributes = [...markup.matchAll(SPOKEN_ATTRIBUTE)].map(([, text = ""]) => text);
  return [...markup.split(/<[^>]*>/), ...attributes].map((text) => text.trim()).filter((text) => /\p{L}/u.test(text));
}
