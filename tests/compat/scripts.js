// Finds the built-ins and web APIs that scripts use. TypeScript says whose member a name is, so that an array's `at` is
// told from an event's. Where it cannot, as in minified code, a call counts if no owner of that name is old enough.
import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { isKnown, lacking, partsOf } from "./support.js";

const HOMES = ["javascript.builtins", "javascript.builtins.Intl", "api"];
const OPTIONS = { allowJs: true, checkJs: true, strict: true, types: [], lib: ["lib.esnext.d.ts", "lib.dom.d.ts"] };
const EVERY_OWNER = HOMES.flatMap((home) => partsOf(home).map((owner) => `${home}.${owner}`));

/** @returns {Map<string, {feature: string, line: number}[]>} by file */
export function featuresOfScripts(paths) {
  const api = new API({ cwd: process.cwd() });
  try {
    const program = api.createProgram(paths, OPTIONS);
    return new Map(paths.map((path) => [path, featuresOf(program.getSourceFile(path), program.getProject().checker)]));
  } finally {
    api.close();
  }
}

function featuresOf(file, checker) {
  const uses = [];
  const visit = (node) => {
    for (const feature of featuresAt(node, checker))
      uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.end).line + 1 });
    node.forEachChild(visit);
  };
  visit(file);
  return uses;
}

function featuresAt(node, checker) {
  if (ast.isPropertyAccessExpression(node)) {
    const features = member(node.expression, node.name.text, checker) ?? byNameAlone(node);
    return features.flatMap((feature) => [feature, ...optionsGiven(feature, node), ...eventHeard(node, checker)]);
  }
  if (ast.isBindingElement(node) && ast.isObjectBindingPattern(node.parent))
    return member(node.parent, (node.propertyName ?? node.name).text, checker) ?? [];
  if (!ast.isIdentifier(node) || node.parent.name === node) return [];
  const features = globalNamed(node.text);
  if (!features.length || isOurs(checker.getSymbolAtLocation(node))) return [];
  const [feature] = features;
  const call = ast.isNewExpression(node.parent) ? `${feature}.${node.text}` : feature;
  return [feature, call, ...optionsGiven(call, node), ...eventHeard(node, checker)];
}

const isOurs = (symbol) => symbol?.declarations.some(({ path }) => !/\/lib\.[\w.]+\.d\.ts$/.test(path));

const firstKnown = (features) => features.filter(isKnown).slice(0, 1);

const globalNamed = (name) =>
  firstKnown(["javascript.builtins", "api", "api.Window", "api.EventTarget"].map((home) => `${home}.${name}`));

/** The feature that `receiver.name` is, if any; or nothing when the receiver's type does not say. */
function member(receiver, name, checker) {
  const written = ast.isPropertyAccessExpression(receiver) ? receiver.name.text : receiver.text;
  if (["window", "self", "globalThis"].includes(written)) return globalNamed(name);
  const types = typesOf(receiver, checker);
  const symbols = types.map((type) => type.getProperty(name)).filter(Boolean);
  if (symbols.length && symbols.every(isOurs)) return [];
  const owners = [written, ...types.flatMap(lineage), ...symbols.map((symbol) => symbol.getParent()?.name)];
  const feature = firstKnown(memberOfAny(owners, name));
  return feature.length || symbols.length ? feature : undefined;
}

function typesOf(node, checker) {
  const type = checker.getTypeAtLocation(node).getNonNullableType();
  return (type.isUnionType() ? type.getTypes() : [type]).map((each) => each.getApparentType());
}

/** MDN lists a mixin's members under each interface that includes it, so every ancestor may be the owner. */
function lineage(type) {
  const bases = type.isClassOrInterface() ? type.getBaseTypes() : [];
  return [type.getSymbol()?.name, ...bases.flatMap(lineage)];
}

function memberOfAny(owners, name) {
  return owners
    .filter(Boolean)
    .map((owner) => owner.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, ""))
    .flatMap((owner) => (/\d(Clamped)?Array$/.test(owner) ? [owner, "TypedArray"] : [owner]))
    .flatMap((owner) => HOMES.flatMap((home) => [`${home}.${owner}.${name}`, `${home}.${owner}.${name}_static`]));
}

const argumentsOf = (callee) => (callee.parent.expression === callee && callee.parent.arguments) || undefined;

function byNameAlone(access) {
  if (!argumentsOf(access)) return [];
  const candidates = EVERY_OWNER.map((owner) => `${owner}.${access.name.text}`).filter(isKnown);
  return candidates.every((feature) => lacking(feature).length) ? candidates.slice(0, 1) : [];
}

/** `focus({ preventScroll })` is the feature `focus.options_preventScroll_parameter`. */
function optionsGiven(feature, callee) {
  const options = [...(argumentsOf(callee) ?? [])].filter(ast.isObjectLiteralExpression);
  const keys = options.flatMap((literal) => literal.properties.map((property) => property.name?.text));
  const within = (parent) => partsOf(parent).flatMap((part) => [`${parent}.${part}`, ...within(`${parent}.${part}`)]);
  const isGiven = (part) => keys.some((key) => new RegExp(`[._]${key}(_parameter|_option)?$`).test(part));
  return keys.length ? within(feature).filter(isGiven) : [];
}

function eventHeard(callee, checker) {
  const [event] = argumentsOf(callee) ?? [];
  if ((callee.name ?? callee).text !== "addEventListener" || !event || !ast.isStringLiteral(event)) return [];
  const owners = callee.expression ? typesOf(callee.expression, checker).flatMap(lineage) : ["Window"];
  return firstKnown(memberOfAny([...owners, "Element", "HTMLElement"], `${event.text}_event`));
}
