/** Styles: anything newer must stand in an @supports block, or be polish that can go unseen. */

import { readFileSync } from "node:fs";
import { generate, parse, walk } from "css-tree";
import { isTooNew, tables } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = tables.css;

/** A page works as well where these are ignored. */
const POLISH = new Set([
  "cursor",
  "field-sizing",
  "font-synthesis",
  "forced-color-adjust",
  "forced-colors",
  "overflow-anchor",
  "overscroll-behavior",
  "resize",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "text-wrap",
  "view-transition-name",
  // Alone they change nothing: queries and units are what is checked.
  "container",
  "container-name",
  "container-type",
]);
const FUNCTIONS = {
  ...types,
  ...types["basic-shape"],
  ...types["easing-function"],
  ...types.image,
  ...types.gradient,
  ...types.color,
  linear: types["easing-function"]["linear-function"],
};

/** @returns {{file: string, line: number, feature: string}[]} */
export function tooNewInStyles(file) {
  const found = [];
  walk(parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true }), {
    enter(node) {
      if (isExcused(node, this.block)) return walk.skip;
      for (const [feature, entry] of featuresOf(node, this)) {
        if (isTooNew(entry)) found.push({ file, line: node.loc.start.line, feature });
      }
    },
  });
  return found;
}

function isExcused(node, block) {
  if (node.type === "Atrule") {
    return node.name === "supports" && node.prelude.children.first.children?.first.name !== "not";
  }
  if (node.type === "Feature") return POLISH.has(node.name);
  if (node.type !== "Declaration") return false;
  const siblings = block?.children.toArray().map((each) => generate(each)) ?? [];
  // The tables date these properties' `start` and `end` by flexbox, which had them last.
  if (/^(align|place)-content$/.test(node.property)) {
    if (siblings.includes("display:grid")) return true;
  }
  return POLISH.has(node.property) || siblings.includes(`-webkit-${generate(node)}`);
}

function* featuresOf(node, { rule, declaration, function: within }) {
  const { type, name } = node;
  const values = properties[declaration?.property];
  if (rule && !declaration && ["Rule", "Atrule", "Raw"].includes(type)) {
    yield ["nesting", selectors.nesting];
  }
  if (type === "Atrule") yield [`@${name}`, atRules[name]];
  if (type === "Feature") yield [`(${name})`, atRules.media[name]];
  if (type === "FeatureRange") yield ["a query with < or >", atRules.media.range_syntax];
  if (type.startsWith("Pseudo")) yield [`:${name}`, selectors[name]];
  if (type === "Declaration") yield [node.property, properties[node.property]];
  if (type === "Function") yield [`${name}()`, FUNCTIONS[name] ?? values?.[name]];
  if (type === "Dimension") {
    const unit = node.unit.startsWith("cq") ? "container_query_length_units" : node.unit;
    yield [`the unit ${node.unit}`, types.length[unit]];
  }
  if (type === "Identifier" && within && name === "from") {
    yield ["a relative colour", types.color.rgb.relative_syntax];
  }
  if (type === "Identifier" && declaration && !within) {
    yield [`${declaration.property}: ${name}`, values?.[name]];
  }
  if (type === "Operator" && node.value === "/" && declaration.property === "content") {
    yield ['content: … / ""', values.alt_text];
  }
}
