/**
 * This browser's part in the fair shuffle. It stores a random contribution and sends only its pledge; it opens the
 * contribution under one lock alone, and only if that lock is signed and holds everything that was promised.
 */

import { pledge } from "../../engine/shuffle.js";
import { digest, signatureHolds } from "../../engine/signing.js";
import { bytesToHex } from "../../vendor/noble-hashes/utils.js";
import { ask } from "../connection.js";
import { state, update } from "../state.js";
import { maySitUnasked } from "../window.js";
import { objectTo } from "./objections.js";
import { beginReceipt, keepReceipt, receiptOf, textOfLock } from "./receipt.js";
import { load, save } from "./storage.js";

/** @import { Commitment, Lock, View } from "../types.js" */
/** @typedef {Commitment & {index: number, contribution: string}} Secret */

/** @type {Set<string>} */
const alreadySaid = new Set();
/** The requests that are on their way or were granted, so that each new view does not repeat them. */
const asked = new Set();

/**
 * @param {View} view
 * @param {boolean} hasJustJoined
 */
export function takePartInShuffle(view, hasJustJoined) {
  const { shuffle } = view;
  const seat = view.practice?.seat ?? view.seat;
  if (hasJustJoined || view.status === "pending") asked.clear();
  if (seat === null) return;
  if (shuffle?.signature) answerLock(view, seat, /** @type {Commitment & Lock} */ (shuffle));
  else if (shuffle && view.status === "ready" && maySitUnasked(view)) sitDown(view, seat, shuffle);
  if (view.result || view.status === "void") save(`secret:${view.match}`, null);
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {Commitment} shuffle
 */
function sitDown(view, seat, shuffle) {
  const index = 4 * shuffle.table + seat;
  /** @type {Secret | null} */
  let secret = load(`secret:${view.match}`);
  if (secret?.index !== index) {
    // A new seat needs a new contribution, but the commitment first seen still binds the server.
    const { id, commitment, site_key } = secret ?? shuffle;
    const contribution = bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
    secret = { id, commitment, site_key, table: shuffle.table, index, contribution };
    save(`secret:${view.match}`, secret);
  }
  if (state.view?.seated[seat] && !view.seated[seat]) asked.clear();
  askOnce("pledge", { pledge: pledge(secret.id, index, secret.contribution) });
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {Commitment & Lock} shuffle
 */
function answerLock(view, seat, shuffle) {
  const receipt = receiptOf(view.match) ?? beginReceipt(view.match, seat, shuffle);
  const index = 4 * shuffle.table + seat;
  /** @type {Secret | null} */
  const secret = load(`secret:${view.match}`);
  const fault = receipt.lock === textOfLock(shuffle) ? faultInLock(view, index, shuffle, secret) : "second_lock";
  if (fault) return objectTo(view.match, fault);
  if (view.phase === "shuffle" && secret) {
    keepReceipt({ ...receipt, contribution: secret.contribution });
    askOnce("reveal", { contribution: secret.contribution });
  } else if (view.dealer !== null && receipt.contribution && shuffle.missing.includes(index)) {
    objectTo(view.match, "left_out");
  }
}

/**
 * @param {View} view
 * @param {number} index
 * @param {Commitment & Lock} shuffle
 * @param {Secret | null} secret none on a device that came after the lock
 * @returns {import("./objections.js").Objection | null}
 */
function faultInLock(view, index, shuffle, secret) {
  const promised = secret ?? shuffle;
  if (!signatureHolds(promised.site_key, textOfLock(shuffle), shuffle.signature)) return "signature";
  if (shuffle.id !== promised.id || shuffle.commitment !== promised.commitment) return "commitment";
  const shown = { match: view.match, players: (view.players ?? []).map(({ id }) => id), rules: view.rules };
  if (digest(shuffle.seating[shuffle.table] ?? null) !== digest(shown)) return "seating";
  if (!secret) return null;
  const isOwn = index === secret.index && shuffle.pledges[index] === pledge(secret.id, index, secret.contribution);
  return isOwn ? null : "pledge";
}

/**
 * @param {"pledge" | "reveal"} event
 * @param {object} payload
 */
async function askOnce(event, payload) {
  const request = JSON.stringify(payload);
  if (asked.has(request)) return;
  asked.add(request);
  const answer = await ask(event, payload);
  // A refusal that crossed with the lock or the deal is old news: the new view says what became of the seat.
  if (answer?.message && state.view?.phase === (event === "pledge" ? "waiting" : "shuffle")) warn(answer.message);
}

/** @param {string} alarm */
function warn(alarm) {
  if (!alreadySaid.has(alarm)) update({ alarm });
  alreadySaid.add(alarm);
}
