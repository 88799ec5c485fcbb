/** The batak-receipt/1: what this browser saw for itself, against which the match's archive can later be checked. */

import { DECK } from "../fair/cards.js";
import { Deal } from "../fair/deal.js";
import { lockText } from "../fair/shuffle.js";
import { digest } from "../fair/signing.js";
import { load, save } from "./storage.js";

/** @import { Commitment, Lock, View } from "./types.js" */

/**
 * @typedef {object} Receipt
 * @property {"batak-receipt/1"} format
 * @property {string} site_key
 * @property {string} match
 * @property {number} seat
 * @property {string} lock
 * @property {string} signature
 * @property {string | null} contribution
 * @property {({hand: string[] | null, actions: string[]} | null)[]} deals
 * @property {string | null} ending
 * @property {number | null} loser_seat
 */

/**
 * @param {string} match
 * @returns {Receipt | null}
 */
export const receiptOf = (match) => load(`receipt:${match}`);

/** @param {Receipt} receipt */
export const keepReceipt = (receipt) => save(`receipt:${receipt.match}`, receipt);

/** @param {Commitment & Lock} shuffle */
export const textOfLock = (shuffle) =>
  lockText(shuffle.id, shuffle.commitment, digest(shuffle.seating), shuffle.pledges);

/**
 * @param {string} match
 * @param {number} seat
 * @param {Commitment & Lock} shuffle
 * @returns {Receipt}
 */
export function beginReceipt(match, seat, shuffle) {
  /** @type {Receipt} */
  const receipt = {
    format: "batak-receipt/1",
    site_key: shuffle.site_key,
    match,
    seat,
    lock: textOfLock(shuffle),
    signature: shuffle.signature,
    contribution: null,
    deals: [],
    ending: null,
    loser_seat: null,
  };
  keepReceipt(receipt);
  return receipt;
}

/** @param {View} view */
export function recordInReceipt(view) {
  const receipt = receiptOf(view.match);
  if (!receipt || receipt.seat !== view.seat || receipt.ending) return;
  if (view.dealer !== null) {
    const deals = Array.from({ length: view.deal }, (_, place) => receipt.deals[place] ?? null);
    const current = view.deal - 1;
    const hand = deals[current]?.hand ?? [...view.hand, ...cardsPlayedBy(receipt.seat, view)];
    deals[current] = { hand, actions: view.actions };
    if (view.previous) deals[current - 1] = { hand: deals[current - 1]?.hand ?? null, actions: view.previous.actions };
    receipt.deals = deals;
  }
  keepReceipt({ ...receipt, ending: view.result?.ending ?? null, loser_seat: view.result?.loser_seat ?? null });
}

/**
 * A page that opens in mid-deal is sent only the cards that are left. The rest are found by replaying the deal, in
 * which any seat may have held any card.
 * @param {number} seat
 * @param {View} view
 */
function cardsPlayedBy(seat, { dealer, rules, actions }) {
  const replay = new Deal(dealer ?? 0, [DECK, DECK, DECK, DECK], rules.raise_after_ruff);
  const played = [];
  for (const action of actions) {
    if (replay.trump && replay.turn === seat) played.push(action);
    replay.take(action);
  }
  return played;
}
