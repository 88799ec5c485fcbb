// Finds the features that a style sheet relies on: those that it uses with no fallback.
import { generate, parse, walk } from "css-tree";
import { partsOf } from "./support.js";

const FUNCTION_HOMES = ["", ".color", ".gradient", ".image", ".easing-function", ".transform-function", ".basic-shape"];
const UNIT_FAMILIES = {
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
  cq: "container_query_length_units",
};

/** @returns {{feature: string, line: number}[]} */
export function featuresOfStyles(source) {
  return [...reliedOn(parse(source, { positions: true, parseCustomProperty: true }), [])];
}

/** @param {string[]} asked the features that enclosing `@supports` rules have asked for */
function* reliedOn(block, asked, isInRule = false) {
  const siblings = block.children.toArray();
  for (const [index, node] of siblings.entries()) {
    const isQuestion = node.type === "Atrule" && node.name === "supports";
    let features = featuresWithin(node.block ? node.prelude : node);
    if (node.type === "Atrule") features.push(`css.at-rules.${node.name}`);
    if (node.block && isInRule) features.push("css.selectors.nesting");
    if (isQuestion) {
      yield* reliedOn(node.block, /\b(not|or)\b/.test(generate(node.prelude)) ? asked : [...asked, ...features]);
      continue;
    }
    if (node.type === "Declaration" && hasFallback(node, siblings.slice(0, index))) features = [];
    for (const feature of features) if (!asked.includes(feature)) yield { feature, line: node.loc.start.line };
    if (node.block) yield* reliedOn(node.block, asked, node.type === "Rule");
  }
}

/**
 * A browser drops a declaration that it cannot read, and keeps an earlier one. But it does not read a custom property,
 * or a value with var() in it, until too late: the earlier one is lost by then, so those need `@supports`.
 */
function hasFallback(declaration, earlier) {
  if (declaration.property.startsWith("--") || generate(declaration).includes("var(")) return false;
  return earlier.some(({ property }) => [property, property?.replace("-webkit-", "")].includes(declaration.property));
}

function featuresWithin(root) {
  const features = [];
  if (root)
    walk(root, function (node) {
      features.push(...featuresAt(node, this.declaration?.property));
    });
  return features;
}

function featuresAt(node, property) {
  const ofProperty = `css.properties.${property}`;
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [
        `css.types.global_keywords.${node.name}`,
        `${ofProperty}.${node.name}`,
        // `align-items: end` came to grids long before flex boxes, and a rule need not say which it is for.
        ...partsOf(`${ofProperty}.context_flex`)
          .filter((part) => part.split("_").includes(node.name))
          .map((part) => `${ofProperty}.context_flex.${part}`),
      ];
    case "Function": {
      const first = node.children.first;
      const homes = [ofProperty, ...FUNCTION_HOMES.map((home) => `css.types${home}`)];
      return homes.map((home) => `${home}.${node.name}${first?.name === "from" ? ".relative_syntax" : ""}`);
    }
    case "Operator":
      return property === "content" && node.value === "/" ? [`${ofProperty}.alt_text`] : [];
    case "Dimension":
      return [`css.types.length.${UNIT_FAMILIES[node.unit.slice(0, 2)] ?? node.unit}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Raw": // what the parser could not read; Biome has refused all of that but a rule nested without "&"
      return node.value.includes("{") ? ["css.selectors.nesting"] : [];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    default:
      return [];
  }
}
