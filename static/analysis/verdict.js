/** What is said under the table: the auction before the first card, and then what each card cost. */

import { element, find } from "../site/dom.js";
import { words as tableWords } from "../tables/words.js";
import { choiceAt, explained, placeOfCard } from "./grades.js";
import { names } from "./match.js";
import { drawnAction, drawnCard, nameAt, playerOf, points, trickNumber } from "./pieces.js";
import { words } from "./words.js";

/** @import { Contract, Deal, Hindsight, Verdict } from "./types.js" */

/** @type {(deal: Deal, played: number, hindsight: Hindsight | null) => void} */
export function drawVerdict(deal, played, hindsight) {
  const lines = played ? onCard(deal, played, hindsight) : onAuction(deal, hindsight);
  if (played === deal.cards.length) lines.push(element("p", { class: "outcome" }, outcome(deal)));
  find("#verdict").replaceChildren(...lines);
}

/** @param {Deal} deal */
export function outcome({ contract, score }) {
  if (!contract || !score) return words.unfinished;
  const [declarers, defenders] = [score[contract.declarer % 2], score[1 - (contract.declarer % 2)]];
  return `${tableWords.outcome(declarers > 0)}: ${words.scored(points(declarers), points(defenders))}`;
}

/** @type {(deal: Deal, hindsight: Hindsight | null) => HTMLElement[]} */
function onAuction(deal, hindsight) {
  const { calls, contract } = deal;
  const said = calls.map(([seat, call]) =>
    element("li", {}, element("bdi", {}, names[seat]), " ", element("b", {}, tableWords.call(call))),
  );
  /** @type {HTMLElement[]} */
  const lines = [
    element("p", {}, element("b", {}, tableWords.auction)),
    said.length ? element("ol", { class: "calls" }, ...said) : element("p", {}, words.noCalls),
  ];
  const graded = hindsight?.choices.filter(({ at }) => at <= calls.length) ?? [];
  const doubted = graded.filter(({ grade }) => grade !== "sound");
  for (const choice of doubted) {
    const who = element(
      "p",
      { class: "graded" },
      element("bdi", {}, names[choice.seat]),
      ": ",
      drawnAction(choice.action),
    );
    lines.push(who, ...explained(deal, choice));
  }
  if (graded.length > doubted.length) lines.push(element("p", {}, doubted.length ? words.restSound : words.allSound));
  if (!contract || !hindsight) return lines;
  const tricks = hindsight.makeable[contract.declarer][contract.trump];
  return [...lines, element("p", {}, words.withBestPlay(tricks, tricks >= contract.bid))];
}

/** @type {(deal: Deal, played: number, hindsight: Hindsight | null) => HTMLElement[]} */
function onCard(deal, played, hindsight) {
  const [verdict, choice] = [hindsight?.verdicts[played - 1], choiceAt(hindsight, placeOfCard(deal, played))];
  const { card, winner } = deal.cards[played - 1];
  const move = `${words.trick(trickNumber(played))} · ${playerOf(deal, played)}: ${tableWords.card(card)}`;
  /** @type {HTMLElement[]} */
  const lines = [element("p", {}, element("b", {}, move))];
  if (choice) lines.push(...explained(deal, choice, verdict));
  if (deal.unchosen.includes(placeOfCard(deal, played))) lines.push(element("p", {}, words.unchosen));
  if (verdict && deal.contract) lines.push(judgement(verdict), ...alternatives(verdict, deal.contract));
  return winner === null
    ? lines
    : [...lines, element("p", { class: "hint" }, tableWords.tookTrick(nameAt(deal, winner, played - 1)))];
}

/** @param {Verdict} verdict */
function judgement({ tricks_lost, points_lost, best, turn, options }) {
  if (tricks_lost) {
    const cost = element("span", { class: "badge warn" }, words.cost(tricks_lost, points_lost));
    return element("p", {}, words.inHindsight, cost, turn ? ` ${words.turns[turn]}` : "");
  }
  const choices = Object.keys(options).length;
  if (best.length < choices) return element("p", {}, words.inHindsight, words.bestCard);
  return element("p", {}, choices === 1 ? words.onlyCard : words.inHindsight + words.anyCard);
}

/**
 * The cards that could have been played, in rows by the declarer's tricks, the best row first.
 * @type {(verdict: Verdict, contract: Contract) => HTMLElement[]}
 */
function alternatives({ options, best }, { bid }) {
  const distance = (/** @type {number} */ tricks) => Math.abs(tricks - options[best[0]]);
  const outcomes = [...new Set(Object.values(options))].sort((one, other) => distance(one) - distance(other));
  if (outcomes.length === 1) return [];
  const rows = outcomes.flatMap((tricks) => {
    const cards = Object.keys(options).filter((card) => options[card] === tricks);
    return [
      element("dt", {}, words.leadsTo(tricks, tricks >= bid)),
      element("dd", {}, ...cards.reverse().map((card) => drawnCard(card))),
    ];
  });
  return [element("dl", { class: "options" }, ...rows)];
}
