/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/**
 * Gives a node new children only if they differ from the last, so that a redraw disturbs neither focus nor a tap.
 * @param {Element} node
 * @param {...(Element | string)} children
 */
export function fill(node, ...children) {
  const markup = JSON.stringify(children.map((child) => (typeof child === "string" ? child : child.outerHTML)));
  if (filled.get(node) === markup) return;
  filled.set(node, markup);
  node.replaceChildren(...children);
}
