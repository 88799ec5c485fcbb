/** Cards, contracts and people as they stand within the review's sentences. */

import { element } from "../site/dom.js";
import { cardFace, suitSign } from "../tables/art.js";
import { words as tableWords } from "../tables/words.js";
import { addressOf, names } from "./match.js";
import { words } from "./words.js";

/** @import { Contract, Deal, Moment } from "./types.js" */

/** Black and red by turns, as at the table. */
export const SUITS = [..."SHCD"];

/** @param {number} score */
export const points = (score) => String(score).replace("-", "−");

/** @param {number} played */
export const trickNumber = (played) => Math.ceil(played / 4);

/** @type {(card: string, ...classes: string[]) => HTMLElement} */
export function drawnCard(card, ...classes) {
  const attributes = { role: "img", "aria-label": tableWords.card(card), "data-card": card };
  return element("span", { class: ["card", ...classes].join(" "), ...attributes }, cardFace(card));
}

/** @param {string} suit */
export function suitMark(suit) {
  return element("span", { class: "mark", role: "img", "aria-label": tableWords.suit(suit) }, suitSign(suit));
}

/** @param {Contract} contract */
export function contractText({ declarer, bid, trump }) {
  return [element("bdi", {}, names[declarer]), " ", element("span", { class: "nowrap" }, `${bid} `, suitMark(trump))];
}

/** @type {(deal: Deal, seat: number) => string} */
export function playerOf({ contract }, seat) {
  return contract && seat === (contract.declarer + 2) % 4 ? words.fromOpenHand(names[contract.declarer]) : names[seat];
}

/** @type {(moment: Moment, ...content: (Node | string)[]) => HTMLElement} */
export const linkTo = (moment, ...content) => element("a", { href: addressOf(moment), "data-jump": "" }, ...content);
