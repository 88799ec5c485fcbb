/** The match under review, and the ways to move through it. */

import { find } from "../site/dom.js";

/** @import { Moment, Review } from "./types.js" */

export const { names, seat: ownSeat, deals } = /** @type {Review} */ (JSON.parse(find("#review").dataset.review ?? ""));

/** @typedef {(moment: Moment) => Moment} Step */

/** A step past either end of a deal goes on into the one beside it. */
export const steps = /** @type {Record<string, Step>} */ ({
  nextCard: (moment) => forwardTo(moment, moment.played + 1),
  nextTrick: (moment) => forwardTo(moment, 4 * Math.floor(moment.played / 4) + 4),
  previousCard: (moment) => backTo(moment, moment.played - 1),
  previousTrick: (moment) => backTo(moment, 4 * Math.ceil(moment.played / 4) - 4),
});

/** @type {(from: Moment, played: number) => Moment} */
function forwardTo(from, played) {
  const { length } = deals[from.deal].cards;
  if (from.played === length && from.deal + 1 < deals.length) return { deal: from.deal + 1, played: 0 };
  return { deal: from.deal, played: Math.min(played, length) };
}

/** @type {(from: Moment, played: number) => Moment} */
function backTo(from, played) {
  if (from.played === 0 && from.deal > 0) return { deal: from.deal - 1, played: deals[from.deal - 1].cards.length };
  return { deal: from.deal, played: Math.max(played, 0) };
}

/** @param {Moment} moment */
export const addressOf = ({ deal, played }) => `#${deal + 1}.${played}`;

/**
 * The nearest moment that the match has.
 * @param {string} address
 * @returns {Moment | null}
 */
export function momentAt(address) {
  const parts = /^#(\d+)(?:\.(\d+))?$/.exec(address);
  if (!parts) return null;
  const deal = Math.min(Math.max(Number(parts[1]), 1), deals.length) - 1;
  return { deal, played: Math.min(Number(parts[2] ?? 0), deals[deal].cards.length) };
}
