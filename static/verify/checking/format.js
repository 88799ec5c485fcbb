/** The types of docs/fair-deal.md. A value has one only after shape.js has checked it. */

export const ARCHIVE = "batak-archive/1";
export const RECEIPT = "batak-receipt/1";
/** A key of an archive's names, which no id can be. */
export const NAMES_SIGNATURE = "/signature";
/** Saved evidence is the offline verifier with a bundle after it. JSON cannot hold these bare quotes. */
export const [EVIDENCE_BEGINS, EVIDENCE_ENDS] = ['<script id="evidence" type="application/json">', "</script>"];

/**
 * @typedef {"played" | "thirteen" | "target" | "called" | "timeout" | "resigned" | "stopped" | "forfeit" | "paper"} Ending
 *
 * @typedef {object} Shuffle
 * @property {string} id
 * @property {string} commitment
 * @property {string} seed
 * @property {(string | null)[]} pledges
 * @property {(string | null)[]} contributions
 *
 * @typedef {object} Match
 * @property {string} id
 * @property {string | null} shuffle
 * @property {number} table
 * @property {import("../../engine/rules.js").Rules} rules
 * @property {string[]} players
 * @property {{actions: string[], score: number[] | null}[]} deals
 * @property {number[]} score
 * @property {number | null} winner
 * @property {Ending} ending
 * @property {number | null} loser_seat
 * @property {{winner: number | null, score: number[]} | null} ruling
 * @property {unknown} [set_aside]
 * @property {unknown} [stand_ins]
 *
 * @typedef {{tournament: string, round: number, number: number, previous: string | null, final: boolean}} Link
 *
 * @typedef {object} Archive
 * @property {string} title
 * @property {string} published
 * @property {Link | null} chain
 * @property {Shuffle[]} shuffles
 * @property {{id: string, commitment: string}[]} pending
 * @property {Match[]} matches
 * @property {string} site_key
 * @property {string} signature
 * @property {any} [names] signed apart, if at all
 *
 * @typedef {object} Receipt
 * @property {string} site_key
 * @property {string} match
 * @property {number} seat
 * @property {string} lock
 * @property {string} signature
 * @property {string | null} contribution
 * @property {({hand: string[] | null, actions: string[]} | null)[]} deals
 * @property {Ending | null} ending
 * @property {number | null} loser_seat
 *
 * @typedef {{file: string, body: any}} Document `file` also says where in a bundle it stood.
 * @typedef {{file: string, body: Archive, digest: string}} SignedArchive
 * @typedef {{file: string, body: Receipt}} ReceiptFile
 */
