/** The four steps of one match's shuffle, each with its values. */

import { SEATS } from "../../engine/cards.js";
import { commitment, pledge } from "../../engine/shuffle.js";
import { element } from "../../site/dom.js";
import { words } from "../words.js";
import { badge, code, valueList } from "./pieces.js";

/** @import { Match, Shuffle } from "../checking/format.js" */
/** @import { Locked } from "../checking/shuffles.js" */

/**
 * @param {Shuffle} shuffle
 * @param {Locked} locked
 * @param {Match} match
 * @param {string[]} players
 */
export function shuffleView(shuffle, locked, match, players) {
  const seed = valueList([
    [words.commitment, code(shuffle.commitment)],
    [words.seed, code(shuffle.seed), sealBadge(commitment(shuffle.id, shuffle.seed) === shuffle.commitment)],
  ]);
  const shares = SEATS.flatMap((seat) => [
    element("bdi", { class: "share-owner" }, players[seat]),
    shareView(shuffle, 4 * match.table + seat),
  ]);
  return element(
    "ol",
    { class: "shuffle-steps" },
    step(words.commitStep, seed),
    step(words.pledgeStep, ...shares),
    step(words.lockStep, valueList([[words.lock, code(locked.lock)]])),
    step(words.keyStep, valueList([[words.shuffleKey, code(locked.key)]])),
  );
}

/**
 * @param {Shuffle} shuffle
 * @param {number} index
 */
function shareView({ id, pledges, contributions }, index) {
  const [promised, given] = [pledges[index], contributions[index]];
  const shown = given
    ? [code(given), sealBadge(pledge(id, index, given) === promised)]
    : [badge("warn", words.missing)];
  return valueList([
    [words.pledge, code(promised ?? words.none)],
    [words.contribution, ...shown],
  ]);
}

/** @param {boolean} holds */
function sealBadge(holds) {
  return holds ? badge("good", words.matchesSeal) : badge("bad", words.breaksSeal);
}

/**
 * @param {string[]} wording the step, and why it matters
 * @param {Node[]} values
 */
function step([title, why], ...values) {
  return element("li", {}, element("b", {}, title), element("p", {}, why), ...values);
}
