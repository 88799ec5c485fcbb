/** The fair shuffle, version 1: from a seed and the players' contributions to the deals. See docs/fair-deal.md. */

import { hmac } from "../vendor/noble-hashes/hmac.js";
import { sha256 } from "../vendor/noble-hashes/sha2.js";
import { hexToBytes, utf8ToBytes } from "../vendor/noble-hashes/utils.js";
import { DECK, HAND_SIZE, SEATS, sortHand } from "./cards.js";
import { sha256Hex } from "./signing.js";

/**
 * The text that is hashed or signed.
 * @param {(string | number | null)[]} words
 */
export function statement(...words) {
  return ["batak/1", ...words.map((word) => word ?? "-")].join(" ");
}

/**
 * @param {string} id
 * @param {string} seed
 */
export function commitment(id, seed) {
  return sha256Hex(statement("seed", id, seed));
}

/**
 * @param {string} id
 * @param {number} index 4 × table + seat
 * @param {string} contribution
 */
export function pledge(id, index, contribution) {
  return sha256Hex(statement("contribution", id, index, contribution));
}

/**
 * @param {string} id
 * @param {string} commitment
 * @param {string} seatingDigest
 * @param {(string | null)[]} pledges
 */
export function lockText(id, commitment, seatingDigest, pledges) {
  return statement("lock", id, commitment, seatingDigest, spaced(pledges));
}

/**
 * @param {string} id
 * @param {string} seed
 * @param {(string | null)[]} contributions
 */
export function shuffleKey(id, seed, contributions) {
  return sha256Hex(statement("key", id, seed, spaced(contributions)));
}

/** @param {string} key */
export function firstDealer(key) {
  return below(4, stream(key, "dealer"));
}

/**
 * The four hands of a deal, by seat.
 * @param {string} key
 * @param {number} dealNumber counts from 1
 */
export function hands(key, dealNumber) {
  const bytes = stream(key, `deal ${dealNumber}`);
  const deck = [...DECK];
  for (let place = deck.length - 1; place > 0; place--) {
    const other = below(place + 1, bytes);
    [deck[place], deck[other]] = [deck[other], deck[place]];
  }
  return SEATS.map((seat) => sortHand(deck.slice(HAND_SIZE * seat, HAND_SIZE * (seat + 1))));
}

/**
 * A file may hold more values than a call can take as arguments.
 * @param {(string | null)[]} values
 */
function spaced(values) {
  return values.map((value) => value ?? "-").join(" ");
}

/**
 * @param {string} key
 * @param {string} label
 * @returns {Generator<number, never>}
 */
function* stream(key, label) {
  for (let block = 0; ; block++) yield* hmac(sha256, hexToBytes(key), utf8ToBytes(`${label} ${block}`));
}

/**
 * @param {number} bound
 * @param {Generator<number, never>} bytes
 */
function below(bound, bytes) {
  // Skipping the top bytes keeps every remainder equally likely.
  const fairRange = 256 - (256 % bound);
  for (;;) {
    const byte = bytes.next().value;
    if (byte < fairRange) return byte % bound;
  }
}
