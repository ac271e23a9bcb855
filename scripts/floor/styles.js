/** Finds what a style sheet uses that a browser of the floor lacks. */

import { find, parse, walk } from "css-tree";
import { data, entry, lacking, parts } from "./support.js";

/** Units that the data lists by family. */
const UNITS = [
  [/^cq(w|h|i|b|min|max)$/, "container_query_length_units"],
  [/^dv(w|h|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^lv(w|h|i|b|min|max)$/, "viewport_percentage_units_large"],
  [/^sv(w|h|i|b|min|max)$/, "viewport_percentage_units_small"],
];
const FAMILIES_OF_FUNCTIONS = ["", "color.", "gradient.", "image.", "basic-shape."];
/** A touch screen has no cursor, and a list of fonts is its own fallback. */
const HARMLESS_KEYWORDS = ["cursor", "font-family"];
const PREFIX = /^-(webkit|moz)-/;

const functionEntry = (name) =>
  name === "linear"
    ? entry("css.types.easing-function.linear-function")
    : FAMILIES_OF_FUNCTIONS.map((family) => entry(`css.types.${family}${name}`)).find(Boolean);

const unitEntry = (unit) =>
  entry(`css.types.length.${UNITS.find(([units]) => units.test(unit))?.[1] ?? unit}`);

/** Calls `use` with the name and the data's entry of each unit, function and keyword. */
function readValue({ property, value }, use) {
  walk(value, (node) => {
    if (node.type === "Dimension") use(node, node.unit, unitEntry(node.unit.toLowerCase()));
    if (node.type === "Function") {
      use(node, `${node.name}()`, functionEntry(node.name));
      const [first] = node.children;
      if (first?.name === "from") use(node, "from", entry("css.types.color.rgb.relative_syntax"));
      if (node.name.endsWith("gradient") && node.children.some(({ name }) => name === "in")) {
        use(node, "in", entry("css.types.gradient.linear-gradient.interpolation_color_space"));
      }
    }
    if (node.type === "Identifier" && !HARMLESS_KEYWORDS.includes(property)) {
      const keyword = entry(`css.properties.${property}.${node.name}`);
      // A keyword of a property that is itself missing is not a second fault.
      if (lacking(entry(`css.properties.${property}`)).length === 0) use(node, node.name, keyword);
      use(node, node.name, entry(`css.types.global_keywords.${node.name}`));
    }
  });
}

function readSelector(selector, use) {
  walk(selector, (node) => {
    if (node.type === "NestingSelector") use(node, "nesting", data.css.selectors.nesting);
    if (node.type === "Nth" && node.selector) {
      use(node, "of", data.css.selectors["nth-child"].of_syntax);
    }
    if (!node.type.startsWith("Pseudo") || PREFIX.test(node.name)) return;
    const colons = node.type === "PseudoClassSelector" ? ":" : "::";
    use(node, colons + node.name, entry(`css.selectors.${node.name}`));
    if (node.name === "not" && !isSimple(node.children.first)) {
      use(node, ":not(list)", data.css.selectors.not.selector_list);
    }
  });
}

/** Before selector lists, `:not()` took one simple selector: not even `a.b`. */
const isSimple = ({ children }) => children.size === 1 && children.first.children.size === 1;

function readAtRule(rule, use) {
  use(rule, `@${rule.name}`, entry(`css.at-rules.${rule.name}`));
  if (rule.name !== "media") return;
  const { media } = data.css["at-rules"];
  walk(rule.prelude, (node) => {
    if (node.type === "FeatureRange") use(node, "range", media.range_syntax);
    if (node.type === "Feature") use(node, node.name, media[node.name.replace(/^(min|max)-/, "")]);
    if (node.type === "Identifier" && node.name === "or") use(node, "or", media.or_syntax);
  });
}

/** The prefixes and other names under which a block sets a property. */
function spellingsOf(property, block) {
  const written = block.children.toArray().map((sibling) => sibling.property ?? "");
  const prefixes = written
    .filter((name) => name.replace(PREFIX, "") === property)
    .map((name) => name.slice(0, -property.length));
  return [...prefixes, ...written];
}

/** Whether a browser that drops this declaration is left with an earlier one. */
function hasFallback(declaration, block) {
  const { property, value } = declaration;
  // These are not checked as they are read, so they win and only then turn out to be no good.
  if (property.startsWith("--") || find(value, ({ name }) => name === "var")) return false;
  const siblings = block.children.toArray();
  return siblings.find((sibling) => sibling.property === property) !== declaration;
}

/** Whether a browser without `:focus-visible` loses only focus styles by dropping this rule. */
function stylesOnlyFocus({ children }) {
  const isFocus = ({ type, name }) => type === "PseudoClassSelector" && name.startsWith("focus");
  return children.toArray().every((selector) => selector.children.some(isFocus));
}

/** The names of all that an `@supports` rule asks about. */
function askedAbout({ prelude }) {
  const names = [];
  const note = (_node, name) => names.push(name);
  walk(prelude, (node) => {
    if (node.type === "Identifier" && node.name === "not") names.push("not");
    if (node.type === "Selector") readSelector(node, note);
    if (node.type !== "Declaration") return;
    names.push(node.property);
    readValue(node, note);
  });
  return names.includes("not") ? [] : names;
}

const PROPERTIES = new Map(parts(data.css.properties));

/** @returns {{line: number, name: string, browsers: string[]}[]} */
export function tooNewInStyles(text) {
  const found = [];
  const detected = [];
  const use = (node, name, feature, spellings) => {
    const browsers = lacking(feature, spellings);
    if (browsers.length === 0 || detected.flat().includes(name)) return;
    found.push({ line: node.loc.start.line, name, browsers });
  };
  const sheet = parse(text, {
    positions: true,
    parseCustomProperty: true,
    // Among these is a nested rule that does not start with "&".
    onParseError: ({ line }) => found.push({ line, name: "syntax", browsers: ["the checker"] }),
  });
  walk(sheet, {
    enter(node) {
      if (node.type === "AtrulePrelude") return walk.skip;
      if (node.type === "Atrule") {
        readAtRule(node, use);
        if (node.name === "supports") detected.push(askedAbout(node));
      }
      if (node.type === "Rule" && node.prelude.type === "SelectorList") {
        detected.push(stylesOnlyFocus(node.prelude) ? [":focus-visible"] : []);
        readSelector(node.prelude, use);
        detected.pop();
      }
      if (node.type === "Declaration" && this.rule) {
        const property = node.property.replace(PREFIX, "");
        const feature = PROPERTIES.get(property);
        const spellings = spellingsOf(property, this.block);
        if (property === node.property || !spellings.includes("")) {
          use(node, node.property, feature, spellings);
        }
        if (!hasFallback(node, this.block)) readValue(node, use);
      }
    },
    leave(node) {
      if (node.type === "Atrule" && node.name === "supports") detected.pop();
    },
  });
  return found;
}

/** The same for a script's string, which may be a selector or a value. */
export function tooNewInString(text, isSelector) {
  const pseudoClasses = text.matchAll(isSelector ? /:([a-z-]+)/g : /:([a-z-]+)\(/g);
  const units = [...text.matchAll(/\d([a-z]{3,5})\b/g)];
  return [
    ...[...pseudoClasses].map(([, name]) => [`:${name}`, entry(`css.selectors.${name}`)]),
    ...units.map(([, unit]) => [unit, unitEntry(unit)]),
  ];
}
