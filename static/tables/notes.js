/** What a player can look up: the score sheet, the last trick, the auction so far and the shuffle's record. */

import { fingerprint } from "../engine/signing.js";
import { element, find } from "../site/dom.js";
import { cardFace, suitSign } from "./art.js";
import { claimedCards } from "./claim.js";
import { fill } from "./fill.js";
import { rulesInForce } from "./rules-in-force.js";
import { nameOf, ownerName, teamName, teams } from "./seats.js";
import { state } from "./state.js";
import { words } from "./words.js";

/** @import { SheetRow, View } from "./types.js" */

/** @param {number} score */
export const points = (score) => String(score).replace("-", "−");

/** @param {View} view */
export function drawNotes(view) {
  for (const [name, build] of Object.entries({ sheet: scoreSheet, trick: lastTrick, auction })) {
    for (const node of document.querySelectorAll(`[data-note="${name}"]`)) fill(node, build(view));
  }
  fill(find("#about"), ...about(view).map((line) => element("li", {}, line)));
}

/**
 * How a team's points came about. The server did the scoring: this only spells it out.
 * @param {SheetRow} row
 * @param {number} team
 * @param {View["rules"]} rules
 */
export function working({ declarer, bid, taken, score }, team, rules) {
  if (rules.scoring === "tricks") return words.tricksOf(taken[team]);
  if (score[team] < 0) return `−10 × ${bid}`;
  if (declarer % 2 !== team) return `10 × ${taken[team]}`;
  return taken[team] > bid ? `10 × ${bid} + ${taken[team] - bid}` : `10 × ${bid}`;
}

/**
 * @param {(Node | string)[]} heading
 * @param {(team: number) => (Node | string)[]} cell
 */
export function teamRow(heading, cell) {
  const cells = teams().map((team) => element("td", {}, ...cell(team)));
  return element("tr", {}, element("th", { scope: "row" }, ...heading), ...cells);
}

/**
 * A column for each team, with the totals ruled off below.
 * @param {string} corner
 * @param {HTMLElement[]} rows
 * @param {number[]} totals
 */
export function teamTable(corner, rows, totals) {
  const headings = [corner, ...teams().map(teamName)].map((text) => element("th", { scope: "col" }, text));
  const total = teamRow([words.total], (team) => [points(totals[team])]);
  const parts = [element("thead", {}, element("tr", {}, ...headings)), element("tbody", {}, ...rows)];
  return element("table", { class: "sheet" }, ...parts, element("tfoot", {}, total));
}

/** @param {View} view */
export function scoreSheet({ sheet, rules, score, result }) {
  const rows = Array.from(
    { length: result ? sheet.length : rules.target ? sheet.length + 1 : rules.deals },
    (_, place) => {
      const row = sheet[place];
      if (!row) return teamRow([`${place + 1}.`], () => []);
      const trump = element("span", { role: "img", "aria-label": words.suit(row.trump) }, suitSign(row.trump));
      const heading = [`${place + 1}. `, trump, ` ${row.bid}`, element("small", {}, ownerName(row.declarer))];
      return teamRow(heading, (team) => [
        element("b", { class: row.score[team] < 0 ? "lost" : "won" }, points(row.score[team])),
        element("small", {}, working(row, team, rules)),
      ]);
    },
  );
  return teamTable(words.deal, rows, result?.score ?? score);
}

/** @param {View} view */
function lastTrick(view) {
  if (state.claim && state.claim.deal === (view.last_trick ? view.deal : view.deal - 1))
    return claimedCards(state.claim);
  const trick = view.last_trick ?? view.previous?.last_trick;
  if (!trick) return element("p", { class: "nothing" }, words.noTrickYet);
  const cards = trick.cards.map((card, order) => {
    const seat = (trick.leader + order) % 4;
    const face = element("div", { class: "card", role: "img", "aria-label": words.card(card) }, cardFace(card));
    face.classList.toggle("winner", seat === trick.winner);
    return element("li", {}, face, element("small", {}, nameOf(seat)));
  });
  const winner = element("p", {}, words.tookTrick(nameOf(trick.winner ?? 0)));
  return element("div", {}, element("ol", { class: "last-trick" }, ...cards), winner);
}

/** @param {View} view */
function auction({ calls }) {
  if (!calls.length) return element("p", { class: "nothing" }, words.noCallYet);
  const said = calls.map(([seat, call]) =>
    element("li", {}, element("span", {}, ownerName(seat)), " ", element("b", {}, words.call(call))),
  );
  return element("ol", { class: "calls" }, ...said);
}

/** @param {View} view */
function about({ rules, clock, dealer, on_timeout, practice }) {
  const { shuffle } = state;
  const lines = rulesInForce(rules);
  if (clock) lines.push(words.moveTime(clock.move_ms / 1000));
  if (clock && !practice) lines.push(words.onTimeout[on_timeout]);
  if (shuffle)
    lines.push(words.commitment(fingerprint(shuffle.commitment)), words.siteKey(fingerprint(shuffle.site_key)));
  if (shuffle?.missing && dealer !== null) lines.push(words.contributionsMissing(shuffle.missing.length));
  return lines;
}
