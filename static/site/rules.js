/** Gives the rules' examples the table's own cards, and their spoken names. */

import { cardFace, suitSign } from "../tables/art.js";
import { words } from "../tables/words.js";
import { element } from "./dom.js";

/**
 * @param {string} attribute
 * @param {(code: string) => SVGElement} draw
 * @param {(code: string) => string} name
 */
function illustrate(attribute, draw, name) {
  for (const node of document.querySelectorAll(`[${attribute}]`)) {
    const code = node.getAttribute(attribute) ?? "";
    node.firstElementChild?.replaceWith(draw(code), element("span", { class: "unseen" }, name(code)));
  }
}

illustrate("data-card", cardFace, words.card);
illustrate("data-suit", suitSign, words.suit);
