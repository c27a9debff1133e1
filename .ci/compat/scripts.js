/** Scripts: TypeScript knows whose method a call is, and MDN when that method came. */

import ts from "typescript";
import { isTooNew, tables } from "./support.js";

const { builtins, classes, regular_expressions, statements } = tables.javascript;

/** @returns {Generator<{file: string, line: number, feature: string}>} */
export function* tooNewInScripts(files) {
  const program = ts.createProgram(files, {
    allowJs: true,
    target: ts.ScriptTarget.ESNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  for (const file of files) {
    const source = program.getSourceFile(file);
    for (const node of descendants(source)) {
      const features = [...syntaxOf(node), ...builtInsOf(node, program, checker)];
      const [feature] = features.find(([, entry]) => isTooNew(entry)) ?? [];
      if (!feature) continue;
      yield { file, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1, feature };
    }
  }
}

function* descendants(node) {
  yield node;
  for (const child of node.getChildren()) if (!ts.isJSDoc(child)) yield* descendants(child);
}

function* syntaxOf(node) {
  if (ts.isClassStaticBlockDeclaration(node))
    yield ["static {}", classes.static.initialization_blocks];
  if (ts.isImportAttributes(node)) yield ["import … with", statements.import.import_attributes];
  if (ts.isRegularExpressionLiteral(node) || ts.isStringLiteralLike(node)) {
    if (/\(\?<[=!]/.test(node.text)) yield ["lookbehind", regular_expressions.lookbehind_assertion];
  }
  if (ts.isRegularExpressionLiteral(node) && /v\w*$/.test(node.text)) {
    yield ["the v flag", builtins.RegExp.unicodeSets];
  }
}

function* builtInsOf(node, program, checker) {
  if (!ts.isIdentifier(node) || mayBeAbsent(node)) return;
  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (!declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile())))
    return;
  const name = node.text;
  if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
    yield [name, tables.api[name] ?? builtins[name] ?? tables.api.Window[name]];
    return;
  }
  for (const owner of ownersOf(checker.getTypeAtLocation(node.parent.expression), checker)) {
    const members = tables.api[owner] ?? builtins[owner] ?? builtins.Intl[owner];
    // Where the whole type is new, the fault lies wherever the value came from.
    if (isTooNew(members)) continue;
    yield [`${owner}.${name}`, members?.[name] ?? members?.[`${name}_static`]];
  }
}

/** A type and its ancestors, under MDN's names for them. */
function ownersOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => ownersOf(each, checker));
  const apparent = checker.getApparentType(type);
  const symbol = apparent.symbol?.name === "__type" ? apparent.getProperty("prototype") : null;
  const own = symbol ? checker.getTypeOfSymbol(symbol) : apparent;
  const name = own.symbol?.name.replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/, "") ?? [];
  const bases = (own.target ?? own).getBaseTypes() ?? [];
  return [name, ...bases.map((base) => ownersOf(base, checker))].flat();
}

/** `navigator.wakeLock?.request()` says that its writer has thought of older browsers. */
function mayBeAbsent(name) {
  const use = name.parent.name === name ? name.parent : name;
  if (use.parent.questionDotToken && use.parent.expression === use) return true;
  return Boolean(ts.findAncestor(use, (node) => isTestedFor(name.text, node)));
}

/** Whether a node is, or stands under, a test such as `"wakeLock" in navigator`. */
function isTestedFor(name, node) {
  const test = ts.isIfStatement(node) ? node.expression : (node.condition ?? node.left);
  return test?.getText().includes(`"${name}" in `);
}
