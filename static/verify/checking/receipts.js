/** What one browser saw, against what the server later signed. */

import { SUITS, sortHand } from "../../engine/cards.js";
import { hands, statement } from "../../engine/shuffle.js";
import { Fault } from "./fault.js";

/** @import { Place } from "./fault.js" */
/** @import { Match, Receipt, ReceiptFile, SignedArchive } from "./format.js" */
/** @import { Replayed } from "./replay.js" */
/** @import { Locked } from "./shuffles.js" */

/** @param {Receipt} receipt */
export function shuffleOf(receipt) {
  return receipt.lock.split(" ", 3)[2];
}

/** @param {string} lock */
function seatingOf(lock) {
  return lock.split(" ", 5)[4];
}

/**
 * How the lock of each shuffle must begin, as far as the archives tell; `null` if they say that it had none.
 * @param {SignedArchive[]} archives
 * @param {Map<string | null, Locked>} locked
 */
export function lockOpenings(archives, locked) {
  /** @type {Map<string, string | null>} */
  const openings = new Map();
  for (const { body } of archives) {
    for (const { id, commitment } of body.pending) {
      if (!openings.has(id)) openings.set(id, statement("lock", id, commitment));
    }
    for (const { id } of body.shuffles) openings.set(id, locked.get(id)?.lock ?? null);
  }
  return openings;
}

/**
 * @param {ReceiptFile} receipt
 * @param {Map<string, Replayed>} matches
 * @param {Map<string, string | null>} openings
 * @returns {boolean} whether the receipt's match was there to compare it with
 */
export function checkReceipt({ file, body }, matches, openings) {
  const place = { file, match: body.match };
  // Even without its match: a server could hide one that it disliked, by calling its shuffle unused.
  const opening = openings.get(shuffleOf(body));
  if (opening === null || !body.lock.startsWith(opening ?? "")) {
    throw new Fault("lock_broken", place, { expected: body.lock, found: opening });
  }
  const replayed = matches.get(body.match);
  if (!replayed) return false;
  const { match, locked, begun } = replayed;
  if (body.lock !== locked?.lock) {
    // Anyone can write another match's id on a receipt, but the seating's digest is signed.
    const isSigned = locked && seatingOf(body.lock) === seatingOf(locked.lock);
    throw new Fault(isSigned ? "lock_broken" : "receipt_lock", place, { expected: body.lock, found: locked?.lock });
  }
  const listed = locked.contributions[4 * match.table + body.seat];
  if (listed && body.contribution && listed !== body.contribution) {
    throw new Fault("receipt_contribution", { ...place, seat: body.seat });
  }
  for (const [index, seen] of body.deals.entries()) {
    if (!seen || !(seen.hand || seen.actions.length)) continue;
    const deal = index + 1;
    if (deal > begun) throw new Fault("receipt_deal", { ...place, deal });
    if (seen.hand && sortHand(seen.hand).join() !== hands(locked.key, deal)[body.seat].join()) {
      throw new Fault("receipt_hand", { ...place, deal, seat: body.seat });
    }
    checkActions(seen.actions, match.deals[index]?.actions ?? [], { ...place, deal });
  }
  if (sawAnotherEnding(body, match)) throw new Fault("receipt_ending", place);
  return true;
}

/**
 * @param {string[]} seen
 * @param {string[]} played
 * @param {Place} place
 */
function checkActions(seen, played, place) {
  const index = seen.findIndex((action, at) => action !== played[at]);
  if (index < 0) return;
  const trumpAt = played.slice(0, index).findIndex((action) => SUITS.includes(action));
  const trick = trumpAt < 0 ? undefined : Math.floor((index - trumpAt - 1) / 4) + 1;
  throw new Fault("receipt_action", { ...place, trick }, { expected: seen[index], found: played[index] ?? null });
}

/**
 * @param {Receipt} receipt
 * @param {Match} match
 */
function sawAnotherEnding({ ending, loser_seat: loser }, match) {
  if (ending === null) return loser !== null && loser !== match.loser_seat;
  return ending !== match.ending || loser !== match.loser_seat;
}
