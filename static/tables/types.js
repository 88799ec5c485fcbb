/**
 * What the server sends. A card is suit then rank ("SA"); an action is a card, a call or a trump suit.
 *
 * @typedef {{id: string, name: string}} Player
 * @typedef {import("../engine/rules.js").Rules} Rules
 * @typedef {{declarer: number, bid: number, trump: string | null}} Contract
 * @typedef {{declarer: number, bid: number, trump: string, taken: number[], score: number[]}} SheetRow
 * @typedef {{leader: number, cards: string[], winner?: number}} Trick
 * @typedef {{seat: number, starts_at: number, move_ms: number, reserves: number[], paused_at: number | null}} Clock
 * @typedef {{ending: string, winner: number | null, score: number[] | null, loser_seat: number | null}} Result
 * @typedef {{match: string, players: string[], rules: Rules}} Seating
 * @typedef {{id: string, commitment: string, table: number, site_key: string}} Commitment
 * @typedef {{pledges: (string | null)[], seating: (Seating | null)[], signature: string, missing: number[]}} Lock
 * @typedef {Commitment & Partial<Lock>} Shuffle
 * @typedef {{seat: number, deal: number, hands: string[][], actions: string[]}} Claim
 *
 * @typedef {object} View
 * @property {string} match
 * @property {number} version
 * @property {number} now
 * @property {"pending" | "ready" | "playing" | "finished" | "void"} status
 * @property {"waiting" | "shuffle" | "auction" | "trump" | "play" | "over"} phase
 * @property {number | null} seat
 * @property {boolean[]} seated
 * @property {number | null} opens_at
 * @property {number | null} sit_by
 * @property {number | null} play_by set once its window is open
 * @property {Rules} rules
 * @property {number} deal
 * @property {number | null} dealer
 * @property {number[]} score
 * @property {string[]} actions
 * @property {string[]} hand
 * @property {string[] | null} dummy
 * @property {number | null} turn
 * @property {string[]} legal
 * @property {Record<string, string>} forbidden
 * @property {[number, string][]} calls
 * @property {Contract | null} contract
 * @property {number[]} counts
 * @property {Trick | null} trick
 * @property {Trick | null} last_trick
 * @property {number[]} taken
 * @property {boolean} broken
 * @property {SheetRow[]} sheet
 * @property {{actions: string[], last_trick: Trick} | null} previous
 * @property {Clock | null} clock
 * @property {Result | null} result
 * @property {{since: number, reasons: string[], granted_by: number | null, until: number | null} | null} pause
 * @property {boolean} set_aside
 * @property {boolean} may_grant_pause
 * @property {string | null} notice
 * @property {boolean} last_deal
 * @property {string | null} successor
 * @property {{seat: number, level: string, may_undo: boolean, may_take_over: boolean}} [practice]
 * @property {boolean} secret other tables may still be playing these deals
 * @property {boolean} can_claim
 * @property {Claim | null} claim only in the first view after one
 * @property {"lose" | "stand_in"} on_timeout
 * @property {number[]} stand_ins
 * @property {string | null} taken_over_by
 * @property {Player[]} [players]
 * @property {Shuffle | null} [shuffle]
 *
 * @typedef {object} News
 * @property {boolean} is_settled
 * @property {{winner: number | null, score: number[], forfeit: boolean} | null} ruling
 * @property {string[]} decisions what the organiser did and why, in sentences
 * @property {{label: string, value: string}[]} earnings
 * @property {string | null} unearned why there are none
 * @property {string | null} new_table its address, for those who sit at it
 *
 * @typedef {{match: string, devices: number[]}} Presence
 * @typedef {{ok?: true, error?: string, message?: string, view?: View, presence?: Presence}} Answer
 */

export {};
