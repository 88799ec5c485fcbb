/** The rules of one deal: the auction, the naming of trumps, the thirteen tricks and the score. */

import { HAND_SIZE, PLACE, SUITS } from "./cards.js";
import { pointsATrick } from "./rules.js";

export const PASS = "pass";
export const FORCED_BID = 7;
const HIGHEST_BID = 13;
const BIDS = ["8", "9", "10", "11", "12", "13"];
const DEFENDERS_MINIMUM = 2;

/**
 * @typedef {{leader: number, cards: string[], winner: number | null}} Trick
 * @typedef {"not_a_call" | "bid_higher" | "not_a_suit" | "deal_over" | CardRule} Rule
 * @typedef {"not_held" | "trumps_not_broken" | "must_follow" | "must_beat" | "must_trump" | "must_overtrump"} CardRule
 */

export class Deal {
  /**
   * @param {number} dealer
   * @param {string[][]} dealt
   * @param {import("./rules.js").Rules} rules
   */
  constructor(dealer, dealt, rules) {
    this.dealer = dealer;
    this.dealt = dealt;
    this.rules = rules;
    this.hands = dealt.map((hand) => [...hand]);
    /** The seats still in the auction, the next to speak first. */
    this.speakers = [1, 2, 3, 4].map((steps) => (dealer + steps) % 4);
    // Until somebody bids, the first speaker holds the forced contract.
    this.declarer = this.speakers[0];
    this.bid = FORCED_BID;
    /** @type {{seat: number, call: string}[]} */
    this.calls = [];
    /** @type {string | null} */
    this.trump = null;
    this.broken = false;
    /** @type {Trick[]} While play lasts, the last one is in progress. */
    this.tricks = [];
    this.taken = [0, 0];
  }

  get isOver() {
    return this.taken[0] + this.taken[1] === HAND_SIZE;
  }

  /** Whether 13 was both bid and made. */
  get isThirteen() {
    return this.bid === HIGHEST_BID && this.taken[this.declarer % 2] === HIGHEST_BID;
  }

  /** The seat whose call or card is due. */
  get turn() {
    const trick = this.tricks[this.tricks.length - 1];
    return trick ? (trick.leader + trick.cards.length) % 4 : (this.speakers[0] ?? this.declarer);
  }

  /** The seat that must act: the declarer moves for the open hand. */
  get actor() {
    return this.trump && this.turn === (this.declarer + 2) % 4 ? this.declarer : this.turn;
  }

  /** The points by team, once the deal is over. */
  get score() {
    if (!this.isOver) return null;
    const tricks = this.taken[this.declarer % 2];
    const each = pointsATrick(this.rules);
    const declarers = tricks >= this.bid ? each * this.bid + (tricks - this.bid) : -each * this.bid;
    const defenders = HAND_SIZE - tricks >= DEFENDERS_MINIMUM ? each * (HAND_SIZE - tricks) : -each * this.bid;
    return this.declarer % 2 ? [defenders, declarers] : [declarers, defenders];
  }

  /**
   * The rule that forbids an action now, if one does.
   * @param {string} action
   * @returns {Rule | null}
   */
  ruleAgainst(action) {
    if (this.isOver) return "deal_over";
    if (this.trump) return this.#ruleAgainstCard(action);
    if (!this.speakers.length) return SUITS.includes(action) ? null : "not_a_suit";
    if (action === PASS) return null;
    if (!BIDS.includes(action)) return "not_a_call";
    return Number(action) > this.bid ? null : "bid_higher";
  }

  /** @param {string} action one that no rule forbids */
  take(action) {
    if (this.trump) this.#play(action);
    else if (this.speakers.length) this.#call(action);
    else {
      this.trump = action;
      this.tricks.push({ leader: this.declarer, cards: [], winner: null });
    }
  }

  /** @param {string} call */
  #call(call) {
    const [seat, ...others] = this.speakers;
    this.calls.push({ seat, call });
    this.speakers = call === PASS ? others : [...others, seat];
    if (call !== PASS) [this.declarer, this.bid] = [seat, Number(call)];
    const bidStands = this.bid > FORCED_BID && this.speakers.length === 1;
    if (bidStands || this.bid === HIGHEST_BID) this.speakers = [];
  }

  /**
   * @param {string} card
   * @returns {CardRule | null}
   */
  #ruleAgainstCard(card) {
    const hand = this.hands[this.turn];
    const trick = this.tricks[this.tricks.length - 1].cards;
    if (!hand.includes(card)) return "not_held";
    if (!trick.length) {
      const mayLead = card[0] !== this.trump || this.broken || hand.every((held) => held[0] === this.trump);
      return mayLead ? null : "trumps_not_broken";
    }
    const led = trick[0][0];
    const ducks = () => PLACE[card] < highest(trick, card[0]) && highest(hand, card[0]) > highest(trick, card[0]);
    if (holds(hand, led)) {
      if (card[0] !== led) return "must_follow";
      const isExcused = !this.rules.raise_after_ruff && led !== this.trump && holds(trick, this.trump);
      return !isExcused && ducks() ? "must_beat" : null;
    }
    if (!holds(hand, this.trump)) return null;
    if (card[0] !== this.trump) return "must_trump";
    return ducks() ? "must_overtrump" : null;
  }

  /** @param {string} card */
  #play(card) {
    const hand = this.hands[this.turn];
    const trick = this.tricks[this.tricks.length - 1];
    hand.splice(hand.indexOf(card), 1);
    trick.cards.push(card);
    this.broken ||= card[0] === this.trump;
    if (trick.cards.length < 4) return;
    const best = highest(trick.cards, holds(trick.cards, this.trump) ? this.trump : trick.cards[0][0]);
    trick.winner = (trick.leader + trick.cards.findIndex((played) => PLACE[played] === best)) % 4;
    this.taken[trick.winner % 2]++;
    if (!this.isOver) this.tricks.push({ leader: trick.winner, cards: [], winner: null });
  }
}

/**
 * @param {string[]} cards
 * @param {string | null} suit
 */
function holds(cards, suit) {
  return cards.some((card) => card[0] === suit);
}

/**
 * The place of the highest card of a suit, or -1.
 * @param {string[]} cards
 * @param {string | null} suit
 */
function highest(cards, suit) {
  return cards.reduce((best, card) => (card[0] === suit ? Math.max(best, PLACE[card]) : best), -1);
}
