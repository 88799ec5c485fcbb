/** Deals a match again from its key and replays it, to see whether the archive's scores and result follow. */

import { Deal } from "../../engine/deal.js";
import { firstDealer, hands } from "../../engine/shuffle.js";
import { Fault } from "./fault.js";

/** @import { Place } from "./fault.js" */
/** @import { Match } from "./format.js" */
/** @import { Locked } from "./shuffles.js" */

/**
 * `begun` counts the deals that players may have seen: an archive may leave out one that had no action yet.
 * @typedef {{match: Match, locked: Locked | undefined, begun: number}} Replayed
 */

const UNFINISHED = ["timeout", "resigned", "stopped"];
const NEVER_DEALT = ["forfeit", "paper", "stopped"];

/**
 * @param {Match} match
 * @param {Locked | undefined} locked
 * @param {string} file
 * @returns {Replayed}
 */
export function checkMatch(match, locked, file) {
  const place = { file, match: match.id };
  if (!locked) {
    checkNeverDealt(match, place);
    return { match, locked, begun: 0 };
  }
  const deals = replay(match, locked.key, place);
  const score = totals(deals);
  if (!sameScore(match.score, score)) throw new Fault("match_score", place, { expected: score, found: match.score });
  checkEnding(match, deals, place);
  if (UNFINISHED.includes(match.ending) && mayDeal(match, deals))
    deals.push(dealt(match, locked.key, deals.length + 1));
  checkLoserAndWinner(match, deals[deals.length - 1], place);
  return { match, locked, begun: deals.length };
}

/**
 * Plays a listed deal as far as the rules allow.
 * @param {Match} match
 * @param {string} key
 * @param {number} number
 */
export function replayDeal(match, key, number) {
  const deal = dealt(match, key, number);
  for (const action of match.deals[number - 1].actions) {
    const rule = deal.ruleAgainst(action);
    if (rule) return { deal, illegal: { rule, action } };
    deal.take(action);
  }
  return { deal, illegal: null };
}

/**
 * @param {Match} match
 * @param {string} key
 * @param {number} number
 */
function dealt(match, key, number) {
  return new Deal((firstDealer(key) + number - 1) % 4, hands(key, number), match.rules);
}

/**
 * @param {Match} match
 * @param {Place} place
 */
function checkNeverDealt({ deals, ending, winner }, place) {
  if (deals.length || !NEVER_DEALT.includes(ending)) throw new Fault("other_ending", place, { found: ending });
  if (ending === "stopped" && winner !== null)
    throw new Fault("other_winner", place, { expected: null, found: winner });
}

/**
 * @param {Match} match
 * @param {string} key
 * @param {Place} matchPlace
 */
function replay(match, key, matchPlace) {
  /** @type {Deal[]} */
  const deals = [];
  for (const { score } of match.deals) {
    const place = { ...matchPlace, deal: deals.length + 1 };
    if (!mayDeal(match, deals)) throw new Fault("extra_deal", place);
    const { deal, illegal } = replayDeal(match, key, place.deal);
    if (illegal) {
      const turn = deal.isOver ? {} : { trick: deal.tricks.length || undefined, seat: deal.turn };
      throw new Fault(illegal.rule, { ...place, ...turn, card: illegal.action });
    }
    if (!sameScore(score, deal.score)) throw new Fault("deal_score", place, { expected: deal.score, found: score });
    deals.push(deal);
  }
  return deals;
}

/**
 * @param {number[] | null} one
 * @param {number[] | null} other
 */
function sameScore(one, other) {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

/**
 * @param {Match} match
 * @param {Deal[]} deals
 */
function mayDeal(match, deals) {
  return !deals.length || (deals[deals.length - 1].isOver && !naturalEnding(match, deals));
}

/**
 * @param {Match} match
 * @param {Deal[]} deals
 */
function naturalEnding(match, deals) {
  const last = deals[deals.length - 1];
  if (!last?.isOver) return null;
  if (last.isThirteen) return "thirteen";
  if (deals.length === match.rules.deals) return "played";
  const [first, second] = totals(deals);
  return first !== second && Math.max(first, second) >= (match.rules.target ?? Infinity) ? "target" : null;
}

/** @param {Deal[]} deals */
function totals(deals) {
  return [0, 1].map((team) => deals.reduce((sum, deal) => sum + (deal.score?.[team] ?? 0), 0));
}

/**
 * @param {Match} match
 * @param {Deal[]} deals
 * @param {Place} place
 */
function checkEnding(match, deals, place) {
  const natural = naturalEnding(match, deals);
  const early = deals[deals.length - 1]?.isOver ? [...UNFINISHED, "called"] : UNFINISHED;
  const allowed = natural ? [natural] : early;
  if (!allowed.includes(match.ending)) throw new Fault("other_ending", place, { found: match.ending });
}

/**
 * @param {Match} match
 * @param {Deal} last
 * @param {Place} place
 */
function checkLoserAndWinner(match, last, place) {
  const { ending, loser_seat: loser } = match;
  const isPossible = ending === "timeout" ? loser === last.actor : (loser !== null) === (ending === "resigned");
  if (!isPossible) throw new Fault("other_loser", place, { found: loser });
  const winner = rightfulWinner(match, last);
  if (match.winner !== winner) throw new Fault("other_winner", place, { expected: winner, found: match.winner });
}

/**
 * @param {Match} match
 * @param {Deal} last
 */
function rightfulWinner({ ending, loser_seat: loser, score, rules }, last) {
  if (loser !== null) return 1 - (loser % 2);
  if (rules.thirteen_wins && last.isThirteen) return last.declarer % 2;
  return ending === "stopped" || score[0] === score[1] ? null : Number(score[1] > score[0]);
}
