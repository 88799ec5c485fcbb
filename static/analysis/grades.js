/** What is said of a choice by what its player could see, and of the match as a whole. */

import { element, find } from "../site/dom.js";
import { deals, names } from "./match.js";
import { drawnAction, linkTo, points, trickNumber } from "./pieces.js";
import { words } from "./words.js";

/** @import { Analysis, Choice, Deal, Hindsight, Verdict } from "./types.js" */

const TONES = { sound: "good", unlucky: "good", suits_the_score: "good", close: "", mistake: "bad" };

/**
 * A card's place among its deal's actions, which begin with the calls and the trump suit.
 * @type {(deal: Deal, played: number) => number}
 */
export const placeOfCard = (deal, played) => deal.calls.length + played;

/** @type {(hindsight: Hindsight | null, at: number) => Choice | undefined} */
export const choiceAt = (hindsight, at) => hindsight?.choices.find((choice) => choice.at === at);

/** @type {(choice: Choice, verdict?: Verdict) => keyof typeof TONES} */
const kindOf = ({ grade }, verdict) => (grade === "sound" && verdict?.tricks_lost ? "unlucky" : grade);

/** @type {(choice: Choice, verdict?: Verdict) => HTMLElement} */
export function gradeBadge(choice, verdict) {
  const kind = kindOf(choice, verdict);
  return element("span", { class: `badge ${TONES[kind]}`, "data-grade": kind }, words.grades[kind]);
}

/** @type {(deal: Deal, choice: Choice, verdict?: Verdict) => HTMLElement[]} */
export function explained(deal, choice, verdict) {
  const kind = kindOf(choice, verdict);
  const why = kind === "mistake" ? words.likelyCost(choice.cost) : words.whyGraded[kind];
  const said = element("p", {}, gradeBadge(choice, verdict), ` ${why}`);
  if (kind === "sound" || kind === "unlucky") return verdict?.tricks_lost ? [said, betterLine(deal, choice)] : [said];
  return [said, betterLine(deal, choice)];
}

/** @type {(deal: Deal, choice: Choice) => HTMLElement} */
function betterLine(deal, { at, better, grade }) {
  const again = `${location.pathname}/again/${deals.indexOf(deal) + 1}/${at}`;
  return element(
    "p",
    { class: "better-choice" },
    ...(grade === "sound" ? [] : [grade === "mistake" ? words.better : words.otherChoice, drawnAction(better)]),
    element("a", { class: "button quiet small", href: again }, words.tryAgain),
  );
}

/** @type {(index: number, hindsight: Hindsight | null) => void} */
export function drawMistakes(index, hindsight) {
  const rows = mistakesIn(hindsight).map(({ at, seat, action, cost }) => {
    const played = Math.max(at - deals[index].calls.length, 0);
    const when = played ? words.trick(trickNumber(played)) : at < deals[index].calls.length ? words.call : words.trumps;
    const what = element("span", {}, element("bdi", {}, names[seat]), element("small", {}, when));
    const price = element("span", { class: "badge bad" }, words.about(cost));
    return element("li", {}, linkTo({ deal: index, played }, drawnAction(action), what, price));
  });
  find("#mistakes").hidden = !hindsight;
  find("#mistakes ol").replaceChildren(...(rows.length ? rows : [element("li", {}, words.noMistakes)]));
}

/** @param {Analysis} analysis */
export function drawSummary({ deals: hindsights, accuracies }) {
  if (!accuracies || !hindsights.every(Boolean)) return;
  const mistakes = hindsights.flatMap(mistakesIn);
  const rows = [0, 2, 1, 3].map((seat) =>
    element(
      "tr",
      {},
      element("th", { class: "name", scope: "row" }, names[seat]),
      element("td", { class: "key" }, accuracies[seat]?.toFixed() ?? "–"),
      element("td", {}, `${mistakes.filter((each) => each.seat === seat).length}`),
    ),
  );
  find("#summary").hidden = false;
  find("#summary tbody").replaceChildren(...rows);
  find("#margin").textContent = splitMargin(hindsights);
}

/** @param {(Hindsight | null)[]} hindsights */
function splitMargin(hindsights) {
  const finished = deals.flatMap(({ score }, index) =>
    score ? [[score[0] - score[1], hindsights[index]?.par ?? 0]] : [],
  );
  if (!finished.length) return "";
  const [margin, cards] = [0, 1].map((part) => finished.reduce((sum, each) => sum + each[part], 0));
  const team = margin < 0 ? 1 : 0;
  const signed = (/** @type {number} */ lead) => ((team ? -lead : lead) > 0 ? "+" : "") + points(team ? -lead : lead);
  return words.margin(`${names[team]} & ${names[team + 2]}`, signed(margin), signed(cards), signed(margin - cards));
}

/** @param {Hindsight | null} hindsight */
function mistakesIn(hindsight) {
  return (hindsight?.choices ?? []).filter(({ grade }) => grade === "mistake").sort((a, b) => b.cost - a.cost);
}
