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
 * @property {number[]} unchosen the places, among its actions, of what a claim or a stand-in played
 * @typedef {"sound" | "suits_the_score" | "close" | "mistake"} Grade
 * @typedef {{at: number, seat: number, action: string, better: string, cost: number, grade: Grade}} Choice
 * @typedef {object} Verdict
 * @property {number} tricks the declarer's, with best play after this card
 * @property {number} tricks_lost
 * @property {number} points_lost
 * @property {string[]} best
 * @property {"contract_lost" | "contract_given" | "penalty_incurred" | "penalty_missed" | null} turn
 * @property {Record<string, number>} options
 * @typedef {object} Hindsight
 * @property {Record<string, number>[]} makeable
 * @property {Contract | null} best_contract
 * @property {number} par team 0's margin
 * @property {Verdict[]} verdicts
 * @property {Choice[]} choices graded on what their players saw
 * @typedef {{deals: (Hindsight | null)[], ahead: number | null, accuracies: (number | null)[] | null}} Analysis
 * @typedef {{names: string[], seat: number, deals: Deal[]}} Review
 */

/**
 * A moment of the match: a deal's index, and how many of its cards have been played.
 * @typedef {{deal: number, played: number}} Moment
 */

/**
 * What league/analysis/replaying.py sends: a seat's view, and the moves since the moment.
 * @typedef {{leader: number, cards: string[]}} Trick
 * @typedef {object} Attempt
 * @property {string} phase
 * @property {number | null} turn
 * @property {Contract | null} contract
 * @property {[number, string][]} calls
 * @property {string[]} hand
 * @property {string[] | null} dummy
 * @property {number[]} counts
 * @property {Trick | null} trick
 * @property {(Trick & {winner: number}) | null} last_trick
 * @property {number[]} taken
 * @property {string[]} legal
 * @property {string[]} moves
 * @property {number[] | null} scored
 */

export {};
