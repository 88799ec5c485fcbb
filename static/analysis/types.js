/**
 * What league/analysis/views.py sends.
 * @typedef {{declarer: number, bid: number, trump: string}} Contract
 * @typedef {{seat: number, card: string, winner: number | null, taken: number[]}} PlayedCard
 * @typedef {object} Deal
 * @property {string[][]} hands as dealt
 * @property {[number, string][]} calls
 * @property {Contract | null} contract
 * @property {PlayedCard[]} cards
 * @property {number[] | null} score
 * @property {number | null} taken_over in practice: after how many cards the person took the declarer's seat
 * @typedef {object} Verdict
 * @property {number} tricks the declarer's, with best play after this card
 * @property {number} tricks_lost
 * @property {number} points_lost
 * @property {string[]} best
 * @property {"contract_lost" | "contract_given" | "penalty_incurred" | "penalty_missed" | null} turn
 * @property {Record<string, number>} options
 * @typedef {{makeable: Record<string, number>[], best_contract: Contract | null, verdicts: Verdict[]}} Hindsight
 * @typedef {{deals: (Hindsight | null)[], ahead: number | null}} Analysis
 * @typedef {{names: string[], seat: number, deals: Deal[]}} Review
 */

/**
 * A moment of the match: a deal's index, and how many of its cards have been played.
 * @typedef {{deal: number, played: number}} Moment
 */

export {};
