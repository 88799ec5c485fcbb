/** How players, pairs, scores and cards are called on the page. */

import { DECK, SUITS } from "../../engine/cards.js";
import { PASS } from "../../engine/deal.js";
import { fill, words } from "../words.js";

/** @import { Archive, Match } from "../checking/format.js" */

const LONGEST_QUOTE = 80;

/**
 * The four names by seat. A player whom the file does not name goes by their id.
 * @param {Archive} archive
 * @param {Match} match
 * @returns {string[]}
 */
export function playersOf({ names }, match) {
  return match.players.map((id) => (typeof names?.[id] === "string" ? names[id] : id));
}

/**
 * @param {string[]} players
 * @param {number} team
 */
export function pairName(players, team) {
  return fill(words.pair, { first: players[team], second: players[team + 2] });
}

/**
 * The site signs a round's title in Turkish, and a match's own with its id.
 * @param {Archive} archive
 */
export function titleOf({ title, chain, matches }) {
  const ending = `, ${chain?.round}. tur`;
  if (chain && title.endsWith(ending)) {
    return fill(words.roundTitle, { event: title.slice(0, -ending.length), round: chain.round });
  }
  if (!matches.some(({ id, shuffle }) => title === `Batak ${id}` || title === `Batak ${shuffle}`)) return title;
  return matches.length > 1 ? words.sharedDealsTitle : words.matchTitle;
}

/** @param {number} points */
export function pointsText(points) {
  return String(points).replace("-", "−");
}

/** @param {number[]} score */
export function scoreText(score) {
  return score.map(pointsText).join(" : ");
}

/**
 * A card, a suit or a call in words. Any other text from a file is only cut to length.
 * @param {string} action
 */
export function actionName(action) {
  /** @type {Record<string, string>[]} */
  const [suits, ranks] = [words.suits, words.ranks];
  if (action === PASS) return words.pass;
  if (SUITS.includes(action)) return suits[action];
  if (!DECK.includes(action)) return action.slice(0, LONGEST_QUOTE);
  return fill(words.card, { suit: suits[action[0]], rank: ranks[action[1]] ?? action[1] });
}

/** @param {import("../checking/fault.js").Finding} fault */
export function faultText({ reason, expected, found }) {
  /** @param {any} value */
  const quoted = (value) => (Array.isArray(value) ? scoreText(value) : actionName(String(value ?? words.none)));
  return fill(words.reasons[reason], { expected: quoted(expected), found: quoted(found) });
}
