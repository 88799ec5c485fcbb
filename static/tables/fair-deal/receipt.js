/** The batak-receipt/1: what this browser saw for itself, against which the match's archive can later be checked. */

import { DECK } from "../../engine/cards.js";
import { Deal } from "../../engine/deal.js";
import { lockText } from "../../engine/shuffle.js";
import { digest } from "../../engine/signing.js";
import { beginNotes, objectTo, tellOfNoStorage, watchKey } from "./objections.js";
import { isStored, load, save } from "./storage.js";

/** @import { Commitment, Lock, View } from "../types.js" */

/**
 * @typedef {{hand: string[] | null, actions: string[]}} SeenDeal
 *
 * @typedef {object} Receipt
 * @property {"batak-receipt/1"} format
 * @property {string} site_key
 * @property {string} match
 * @property {number} seat
 * @property {string} lock
 * @property {string} signature
 * @property {string | null} contribution
 * @property {(SeenDeal | null)[]} deals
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

/** @type {View | null} The last that this page recorded. Another tab may have taken the stored receipt further. */
let latest = null;

/** @param {View & {practice?: {seat: number} | null}} view */
export function recordInReceipt(view) {
  const before = latest;
  latest = view;
  if (view.seat === null) return;
  const { isPractice } = beginNotes(view);
  if (view.shuffle && !view.result) watchKey(view.shuffle.site_key);
  if (view.shuffle && view.dealer !== null && !view.shuffle.signature) objectTo(view.match, "no_lock");
  const receipt = receiptOf(view.match);
  if (!receipt || receipt.ending) return;
  if (receipt.seat !== (isPractice ? (view.practice?.seat ?? view.seat) : view.seat)) {
    return objectTo(view.match, "other_seat");
  }
  if (!isPractice && before && isTakenBack(before, view)) objectTo(view.match, "other_play");
  if (view.dealer !== null) {
    if (isPractice) followUndo(receipt, view, before);
    if (view.previous) recordActions(receipt, view.deal - 1, view.previous.actions);
    if (view.claim) recordActions(receipt, view.claim.deal, view.claim.actions);
    recordActions(receipt, view.deal, view.actions);
    if (view.seat === receipt.seat) recordHand(receipt, view);
  }
  keepReceipt({ ...receipt, ending: view.result?.ending ?? null, loser_seat: view.result?.loser_seat ?? null });
  if (!isStored(`receipt:${view.match}`)) tellOfNoStorage();
}

/**
 * @param {View} before
 * @param {View} view
 */
function isTakenBack(before, view) {
  const isShorter = view.deal === before.deal ? view.actions.length < before.actions.length : view.deal < before.deal;
  return isShorter && view.version >= before.version;
}

/**
 * In practice the play is whatever the newest view says.
 * @param {Receipt} receipt
 * @param {View} view
 * @param {View | null} before
 */
function followUndo(receipt, view, before) {
  // In views that this page missed, another device may have undone an earlier deal's end and played it differently.
  const mayHaveMissed = !before || view.version > before.version + 1;
  const isStanding = (/** @type {number} */ number) => number < view.deal && !mayHaveMissed;
  receipt.deals = receipt.deals
    .slice(0, view.deal)
    .map((deal, place) => (!deal || isStanding(place + 1) ? deal : { hand: deal.hand, actions: [] }));
}

/**
 * @param {Receipt} receipt
 * @param {number} number
 */
function dealIn({ deals }, number) {
  while (deals.length < number) deals.push(null);
  deals[number - 1] ??= { hand: null, actions: [] };
  return /** @type {SeenDeal} */ (deals[number - 1]);
}

/**
 * What was seen first stands, so that the archive is held to it.
 * @param {Receipt} receipt
 * @param {number} number
 * @param {string[]} actions
 */
function recordActions(receipt, number, actions) {
  const deal = dealIn(receipt, number);
  const differs = deal.actions.slice(0, actions.length).some((action, place) => action !== actions[place]);
  if (differs) objectTo(receipt.match, "other_play");
  else if (actions.length > deal.actions.length) deal.actions = actions;
}

/**
 * @param {Receipt} receipt
 * @param {View} view
 */
function recordHand(receipt, view) {
  const deal = dealIn(receipt, view.deal);
  deal.hand ??= [...view.hand, ...cardsPlayedBy(receipt.seat, view)];
  if (!view.hand.every((card) => deal.hand?.includes(card))) objectTo(receipt.match, "other_hand");
}

/**
 * A page that opens in mid-deal is sent only the cards that are left. The rest are found by replaying the deal, in
 * which any seat may have held any card.
 * @param {number} seat
 * @param {View} view
 */
function cardsPlayedBy(seat, { dealer, rules, actions }) {
  const replay = new Deal(dealer ?? 0, [DECK, DECK, DECK, DECK], rules);
  const played = [];
  for (const action of actions) {
    if (replay.trump && replay.turn === seat) played.push(action);
    replay.take(action);
  }
  return played;
}
