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

/**
 * A call, a trump suit or a card.
 * @param {string} action
 */
export function drawnAction(action) {
  if (SUITS.includes(action)) return suitMark(action);
  return SUITS.includes(action[0]) ? drawnCard(action) : element("b", {}, tableWords.call(action));
}

/** @type {(contract: Contract, name?: string) => (HTMLElement | string)[]} */
export function contractText({ declarer, bid, trump }, name = names[declarer]) {
  return [element("bdi", {}, name), " ", element("span", { class: "nowrap" }, `${bid} `, suitMark(trump))];
}

/**
 * Who sat in a seat once so many cards had been played. In practice, the person may take the declaring partner's.
 * @type {(deal: Deal, seat: number, played?: number) => string}
 */
export function nameAt({ contract, taken_over }, seat, played = Infinity) {
  const isTaken = taken_over !== null && played >= taken_over && seat === contract?.declarer;
  return names[isTaken ? (seat + 2) % 4 : seat];
}

/**
 * Who chose a deal's card, counted from 1.
 * @type {(deal: Deal, played: number) => string}
 */
export function playerOf(deal, played) {
  const { seat } = deal.cards[played - 1];
  const opposite = (seat + 2) % 4;
  if (opposite === deal.contract?.declarer) return words.fromOpenHand(nameAt(deal, opposite, played - 1));
  return nameAt(deal, seat, played - 1);
}

/** @type {(moment: Moment, ...content: (Node | string)[]) => HTMLElement} */
export const linkTo = (moment, ...content) => element("a", { href: addressOf(moment), "data-jump": "" }, ...content);
