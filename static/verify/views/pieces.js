/** The small pieces that every part of the report is made of. */

import { element } from "../../site/dom.js";

/**
 * @param {"good" | "warn" | "bad"} tone
 * @param {string} text
 */
export function badge(tone, text) {
  return element("span", { class: `badge ${tone}` }, text);
}

/**
 * Named values, such as a seed under its commitment.
 * @param {[string, ...(Node | string)[]][]} rows
 */
export function valueList(rows) {
  const pairs = rows.flatMap(([name, ...value]) => [element("dt", {}, name), element("dd", {}, ...value)]);
  return element("dl", { class: "values" }, ...pairs);
}

/** @param {string} text */
export function code(text) {
  return element("code", {}, text);
}

/**
 * A disclosure that builds its content when it is first opened: a round may hold thousands of deals.
 * @param {string} className
 * @param {(Node | string)[]} summary
 * @param {() => Node[]} content
 * @param {boolean} [isOpen]
 */
export function disclosure(className, summary, content, isOpen = false) {
  const details = element("details", { class: className }, element("summary", {}, ...summary));
  if (isOpen) {
    details.open = true;
    details.append(...content());
  } else {
    details.addEventListener("toggle", () => details.append(...content()), { once: true });
  }
  return details;
}

/**
 * Takes any number of children, which a call's arguments cannot.
 * @template {HTMLElement} Parent
 * @param {Parent} parent
 * @param {Node[]} children
 */
export function holding(parent, children) {
  for (const child of children) parent.append(child);
  return parent;
}
