/** A fault: its reason, the public code that the reason falls under, and its place. */

const REASONS = /** @type {const} */ ({
  format: [
    "too_large",
    "not_unicode",
    "not_json",
    "too_deep",
    "repeated_key",
    "not_an_integer",
    "not_an_archive",
    "wrong_shape",
    "repeated_id",
    "unknown_shuffle",
    "table_not_locked",
    "table_without_match",
  ],
  unsupported: ["unknown_format", "unknown_rule", "unknown_ending"],
  signature: ["other_key", "archive_signature", "names_signature", "lock_signature"],
  commitment: ["other_seed"],
  pledge: ["other_contribution"],
  action: [
    "not_a_call",
    "bid_higher",
    "not_a_suit",
    "not_held",
    "trumps_not_broken",
    "must_follow",
    "must_beat",
    "must_trump",
    "must_overtrump",
    "deal_over",
  ],
  score: ["deal_score", "match_score"],
  result: ["extra_deal", "other_ending", "other_loser", "other_winner"],
  chain: ["number_reused", "wrong_previous", "commitment_dropped", "match_dropped", "shuffle_retold", "match_retold"],
  receipt: [
    "lock_broken",
    "receipt_lock",
    "receipt_contribution",
    "receipt_deal",
    "receipt_hand",
    "receipt_action",
    "receipt_ending",
  ],
});

const CODES = Object.fromEntries(
  Object.entries(REASONS).flatMap(([code, reasons]) => reasons.map((reason) => [reason, code])),
);

/**
 * @typedef {(typeof REASONS)[keyof typeof REASONS][number]} Reason
 *
 * @typedef {object} Place Deals and tricks count from 1, tables and seats from 0.
 * @property {string} [file]
 * @property {string} [path]
 * @property {string} [tournament]
 * @property {string} [shuffle]
 * @property {number} [table]
 * @property {string} [match]
 * @property {number} [deal]
 * @property {number} [trick]
 * @property {number} [seat]
 * @property {string} [card] may also be a call or a trump suit
 *
 * @typedef {{code: string, reason: Reason, place: Place, expected?: any, found?: any}} Finding
 * @typedef {"missing_contribution" | "cut_short" | "ruling" | "key_changed" | "incomplete_chain" | "receipt_unchecked"} ReservationCode
 * @typedef {{code: ReservationCode, place: Place}} Reservation
 */

export class Fault extends Error {
  /**
   * @param {Reason} reason
   * @param {Place} place
   * @param {{expected?: unknown, found?: unknown}} [values]
   */
  constructor(reason, place, values = {}) {
    super(reason);
    /** @type {Finding} Plain data, so that a worker can send it. */
    this.finding = { code: CODES[reason], reason, place, ...values };
  }
}
