import { dirname, relative, resolve, sep } from "node:path";
import { crossedLine } from "./import-lines.js";

/** @typedef {{ source?: { value?: unknown } | null }} ImportNode */
/** @typedef {{ filename: string, report(problem: { node: ImportNode, message: string }): void }} Context */

const ROOT = resolve(import.meta.dirname, "../..");

/**
 * @param {string} file
 * @returns {string}
 */
function fromRoot(file) {
  return relative(ROOT, file).replaceAll(sep, "/");
}

/**
 * Patterns on an import's text cannot tell where `../..` leads, so this rule resolves the path first.
 *
 * @param {Context} context
 * @returns {Record<string, (node: ImportNode) => void>}
 */
function create(context) {
  /**
   * @param {ImportNode} node
   * @returns {void}
   */
  function check(node) {
    const source = node.source?.value;
    if (typeof source !== "string") return;
    const isRelative = source.startsWith(".");
    const imported = isRelative ? fromRoot(resolve(dirname(context.filename), source)) : `node_modules/${source}`;
    const message = crossedLine(fromRoot(context.filename), imported);
    if (message) context.report({ node, message });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
    TSImportType: check,
  };
}

/**
 * Two ways to switch off the checks of Foundry's types, which are all that checks our use of it.
 *
 * @param {Context} context
 * @returns {Record<string, (node: ImportNode) => void>}
 */
function keepTypes(context) {
  const file = fromRoot(context.filename);
  if (!file.startsWith("src/") || file.startsWith("src/core/foundry/") || file.endsWith(".test.ts")) return {};
  /** @type {(message: string) => (node: ImportNode) => void} */
  const report = (message) => (node) => context.report({ node, message });
  return {
    "TSAsExpression > TSAsExpression.expression[typeAnnotation.type='TSUnknownKeyword']": report(
      "A cast through unknown belongs in core/foundry/, with its reason.",
    ),
    "PropertyDefinition[key.name='DEFAULT_OPTIONS']:not([typeAnnotation.typeAnnotation.typeName.name='WindowOptions'])":
      report("Give DEFAULT_OPTIONS the type WindowOptions."),
  };
}

export default {
  meta: { name: "project" },
  rules: { "import-lines": { create }, "foundry-types": { create: keepTypes } },
};
