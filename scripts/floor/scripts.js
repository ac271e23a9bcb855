/** Finds what a script uses that a browser of the floor lacks. */

import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { tooNewInString } from "./styles.js";
import { data, entry, lacking, parts } from "./support.js";

/** Newer syntax does not parse. What is too new in this edition is in `readSyntax`. */
const EDITION = 2022;

/**
 * A member is known only by its name, since nothing here knows types. It is refused if one of these
 * has it, and no interface has it in every browser of the floor.
 */
const EVERYDAY = new RegExp(
  `^(${[
    "Array(Buffer)?|TypedArray|String|Map|Set|Promise|RegExp|Blob|File|Response|Request|Headers",
    "URL(SearchParams)?|Abort\\w+|Node|Element|HTML\\w*Element|SVG(SVG|Graphics)?Element|ShadowRoot",
    "Document|Navigator|Screen(Orientation)?|Crypto|Performance|StorageManager|ElementInternals",
    "(Pointer|Mouse|Keyboard|Submit)?Event|Animation|(Base)?Audio(Context|Param)|IDB\\w+",
    "CanvasRenderingContext2D|ReadableStream|MediaQueryList|SpeechSynthesis\\w*",
  ].join("|")})$`,
);

/** Options that an old browser passes over in silence, by the function that takes them. */
const OPTIONS = {
  addEventListener: {
    signal: "api.EventTarget.addEventListener.options_parameter.options_signal_parameter",
  },
  Error: { cause: "javascript.builtins.Error.Error.options_cause_parameter" },
  Worker: { type: "api.Worker.Worker.ecmascript_modules" },
  focus: { focusVisible: "api.HTMLElement.focus.options_focusVisible_parameter" },
};

/** Methods of the client's own that share a name with a new member of a browser's. */
const OURS = ["command", "watch"];

const GLOBAL_OBJECTS = ["window", "self", "globalThis"];
const TAKE_SELECTORS = ["matches", "closest", "querySelector", "querySelectorAll"];

const members = new Map();
const everywhere = new Set();
for (const [owner, feature] of [...parts(data.api), ...parts(data.javascript.builtins)]) {
  for (const [name, member] of parts(feature)) {
    if (lacking(member).length === 0) everywhere.add(name);
    else if (EVERYDAY.test(owner) && member.__compat?.status?.standard_track) {
      members.set(name, member);
    }
  }
}
for (const name of [...everywhere, ...OURS]) members.delete(name);

const globalEntry = (name) =>
  entry(`javascript.builtins.${name}`) ?? entry(`api.${name}`) ?? entry(`api.Window.${name}`);

function staticEntry(owner, name) {
  if (GLOBAL_OBJECTS.includes(owner)) return globalEntry(name);
  const type = owner[0].toUpperCase() + owner.slice(1);
  if (["navigator", "document", "crypto"].includes(owner)) return entry(`api.${type}.${name}`);
  return entry(`api.${owner}.${name}_static`) ?? entry(`javascript.builtins.${owner}.${name}`);
}

const nameOf = (node) => node.name ?? node.property?.name;

function readSyntax(node, ancestors, use) {
  const { classes, operators, regular_expressions, builtins } = data.javascript;
  if (node.type === "StaticBlock") use("static{}", classes.static.initialization_blocks);
  if (node.type === "BinaryExpression" && node.left.type === "PrivateIdentifier") {
    use("#in", classes.private_class_fields_in);
  }
  const waits = node.type === "AwaitExpression" || node.await;
  if (waits && !ancestors.some(({ type }) => type.includes("Function"))) {
    use("await", operators.await.top_level);
  }
  const isPattern = nameOf(node.callee ?? {}) === "RegExp";
  const pattern = node.regex?.pattern ?? (isPattern ? textOf(node.arguments[0]) : "");
  if (/\(\?<[=!]/.test(pattern)) use("lookbehind", regular_expressions.lookbehind_assertion);
  if (node.regex?.flags.includes("d")) use("hasIndices", builtins.RegExp.hasIndices);
}

const textOf = (node) =>
  node?.quasis?.map(({ value }) => value.cooked).join("0") ?? String(node?.value ?? "");

/** The names that a script declares, in whichever scope. */
function variablesOf(tree) {
  const variables = new Set();
  fullAncestor(tree, (node, _state, ancestors) => {
    if (node.type.startsWith("Import") && node.local) variables.add(node.local.name);
    if (node.type === "Identifier" && isBinding(node, ancestors.at(-2))) variables.add(node.name);
  });
  return variables;
}

const isBinding = (node, parent) =>
  parent.id === node ||
  parent.params?.includes(node) ||
  (parent.type === "AssignmentPattern" && parent.left === node) ||
  ["ObjectPattern", "ArrayPattern", "RestElement", "CatchClause"].includes(parent.type);

function readMember({ object, property: { name } }, isCalled, variables, use) {
  const known = object.name && !variables.has(object.name) && staticEntry(object.name, name);
  if (known) use(name, known);
  else if (nameOf(object) === "style") use(name, propertyEntry(name));
  // One plain word that is not called, such as `said.at`, is taken for our own data.
  else if (isCalled || /[A-Z]|^inert$/.test(name)) use(name, members.get(name));
}

const propertyEntry = (name) =>
  entry(`css.properties.${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`);

/** The keys of an object, or of a list of them. */
const keysOf = (node) =>
  node?.elements?.flatMap(keysOf) ?? node?.properties?.flatMap(({ key }) => key?.name ?? []) ?? [];

function readCall({ callee, arguments: given }, use) {
  const name = nameOf(callee);
  for (const key of given.flatMap(keysOf)) {
    const option = OPTIONS[name]?.[key];
    if (typeof option === "string") use(key, entry(option));
  }
  if (name === "setProperty") use(textOf(given[0]), propertyEntry(textOf(given[0])));
  if (name !== "animate") return;
  // In a keyframe, `offset` is its place in time.
  const animated = new Set(given.flatMap(keysOf).filter((key) => key !== "offset"));
  for (const key of animated) use(key, propertyEntry(key));
}

/** @returns {{line: number, name: string, browsers: string[]}[]} */
export function tooNewInScript(text, edition = EDITION) {
  let tree;
  try {
    const sourceType = edition > 5 ? "module" : "script";
    tree = parse(text, { ecmaVersion: edition, sourceType, locations: true });
  } catch (error) {
    return [{ line: error.loc.line, name: "syntax", browsers: [`ECMAScript ${edition}`] }];
  }
  const variables = variablesOf(tree);
  const found = [];
  fullAncestor(tree, (node, _state, ancestors) => {
    const { line } = (node.property ?? node).loc.start;
    const use = (name, feature) => found.push({ line, name, browsers: lacking(feature) });
    const parent = ancestors.at(-2);
    readSyntax(node, ancestors, use);
    if (node.type === "Identifier" && !variables.has(node.name)) {
      use(node.name, globalEntry(node.name));
    }
    if (node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier") {
      readMember(node, parent.callee === node, variables, use);
    }
    if (node.callee) readCall(node, use);
    if (node.type.endsWith("Literal")) {
      const isSelector = TAKE_SELECTORS.includes(nameOf(parent.callee ?? {}));
      for (const [name, feature] of tooNewInString(textOf(node), isSelector)) use(name, feature);
    }
  });
  return found.filter(({ browsers }) => browsers.length > 0);
}
