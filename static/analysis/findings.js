/** The panels beside the table: a deal's turning points, its best contract, and the deals of the match. */

import { element, find } from "../site/dom.js";
import { words as tableWords } from "../tables/words.js";
import { choiceAt, gradeBadge, placeOfCard } from "./grades.js";
import { deals, names } from "./match.js";
import { contractText, drawnCard, linkTo, nameAt, playerOf, SUITS, suitMark, trickNumber } from "./pieces.js";
import { outcome } from "./verdict.js";
import { words } from "./words.js";

/** @import { Hindsight, Moment, Verdict } from "./types.js" */

/** @type {(index: number, hindsight: Hindsight | null) => void} */
export function drawTurningPoints(index, hindsight) {
  const costly = [...(hindsight?.verdicts ?? []).entries()].filter(([, verdict]) => verdict.tricks_lost);
  /** @param {boolean} hasTurned */
  const rows = (hasTurned) =>
    costly
      .filter(([, { turn }]) => Boolean(turn) === hasTurned)
      .map(([earlier, verdict]) => costlyCard({ deal: index, played: earlier + 1 }, verdict, hindsight));
  const [turns, slips] = [rows(true), rows(false)];
  find("#course").hidden = !hindsight || !deals[index].cards.length;
  find("#turns").replaceChildren(...(turns.length ? turns : [element("li", {}, words.noTurns)]));
  find("#slips").hidden = !slips.length;
  find("#slips ol").replaceChildren(...slips);
}

/** @type {(moment: Moment, verdict: Verdict, hindsight: Hindsight | null) => HTMLElement} */
function costlyCard(moment, verdict, hindsight) {
  const { turn, tricks_lost, points_lost } = verdict;
  const deal = deals[moment.deal];
  const { card } = deal.cards[moment.played - 1];
  const who = element("small", {}, `${words.trick(trickNumber(moment.played))} · ${playerOf(deal, moment.played)}`);
  const choice = choiceAt(hindsight, placeOfCard(deal, moment.played));
  const grade = choice ? [gradeBadge(choice, verdict)] : [];
  const what = element("span", {}, turn ? words.turns[turn] : words.slip(tricks_lost), who, ...grade);
  const cost = element("b", { class: "nowrap" }, words.points(points_lost));
  return element("li", {}, linkTo(moment, drawnCard(card), what, cost));
}

/** @param {Hindsight | null} hindsight */
export function drawContracts(hindsight) {
  find("#contracts").hidden = !hindsight;
  if (!hindsight) return;
  const { makeable, best_contract: best } = hindsight;
  const rows = makeable.map((tricks, seat) => {
    const cells = SUITS.map((suit) =>
      element(
        "td",
        {},
        element(seat === best?.declarer && suit === best.trump ? "mark" : "span", {}, `${tricks[suit]}`),
      ),
    );
    return element("tr", {}, element("th", { scope: "row" }, names[seat]), ...cells);
  });
  const headings = [words.roles[0], ...SUITS.map(suitMark)].map((each) => element("th", { scope: "col" }, each));
  find("#best-contract").replaceChildren(best ? element("b", {}, ...contractText(best)) : words.noContract);
  find("#contracts thead").replaceChildren(element("tr", {}, ...headings));
  find("#contracts tbody").replaceChildren(...rows);
}

/** @param {(Hindsight | null)[]} hindsights */
export function drawSheet(hindsights) {
  const rows = deals.map((deal, index) => {
    const hindsight = hindsights[index];
    const played = deal.contract
      ? contractText(deal.contract, nameAt(deal, deal.contract.declarer))
      : [tableWords.auction];
    const lines = [element("small", {}, outcome(deal))];
    if (hindsight) {
      const best = hindsight.best_contract ? contractText(hindsight.best_contract) : [words.none];
      const turns = hindsight.verdicts.filter(({ turn }) => turn).length;
      lines.push(element("small", {}, `${words.bestContract}: `, ...best, ` · ${words.turningPoints(turns)}`));
    }
    const number = element("b", {}, `${index + 1}`);
    return element("li", {}, linkTo({ deal: index, played: 0 }, number, element("span", {}, ...played, ...lines)));
  });
  find("#sheet").replaceChildren(...rows);
}
