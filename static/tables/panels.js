/** What lies in the middle of the table when cards do not: the wait, the calls, a deal's summary and the result. */

import { element, find } from "../site/dom.js";
import { suitSign } from "./art.js";
import { claimedCards } from "./claim.js";
import { fill } from "./fill.js";
import { points, teamRow, teamTable, working } from "./notes.js";
import { drawResult } from "./result.js";
import { ownerName } from "./seats.js";
import { state } from "./state.js";
import { minutesAndSeconds, serverNow } from "./time.js";
import { countHere } from "./window.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

const CALLS = ["8", "9", "10", "11", "12", "13", "pass"];
const HOUR_MS = 3_600_000;

const panels = { waiting: drawWaiting, calls: drawCalls, summary: drawSummary, result: drawResult };

/** @param {View} scene */
export function drawPanels(scene) {
  const due = panelFor(scene);
  find("#table").dataset.panel = due ?? "none";
  for (const [name, draw] of Object.entries(panels)) {
    const panel = find(`#${name}`);
    panel.hidden = name !== due;
    if (name === due) draw(scene, panel);
  }
}

/** @param {View} scene */
function panelFor(scene) {
  if (state.held) return null;
  if (state.summing) return "summary";
  if (scene.result || scene.status === "void") return "result";
  if (scene.dealer === null) return "waiting";
  return scene.phase !== "play" && scene.legal.length ? "calls" : null;
}

/**
 * @param {View} scene
 * @param {HTMLElement} panel
 */
function drawWaiting(scene, panel) {
  if (scene.phase === "play" || scene.phase === "over") {
    fill(find("h2", panel), scene.phase === "over" ? words.hasEnded : `${words.deal} ${scene.deal}`);
    return drawDeadline(scene);
  }
  const stage = scene.status === "pending" ? words.notOpen : scene.phase === "shuffle" ? words.shuffling : null;
  fill(find("h2", panel), stage ?? words.awaitingPlayers(countHere(scene)));
  drawDeadline(scene);
}

/** @param {View} view */
export function drawDeadline({ status, phase, opens_at, sit_by, play_by, pause, secret, seat }) {
  if (secret && seat === null && phase !== "waiting") return fill(find("#deadline"), words.secretDeals);
  const [at, say] =
    status === "pending" ? [opens_at, words.opens] : play_by ? [play_by, words.playBy] : [sit_by, words.sitBy];
  if (at === null || pause || phase !== "waiting" || state.link !== "up") return fill(find("#deadline"));
  const left = at - serverNow();
  if (play_by && left < 0) return fill(find("#deadline"), words.overdue);
  if (left < HOUR_MS) return fill(find("#deadline"), say.within(minutesAndSeconds(left)));
  const date = new Date(at).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  fill(find("#deadline"), say.at(date));
}

/**
 * @param {View} scene
 * @param {HTMLElement} panel
 */
function drawCalls({ phase, legal }, panel) {
  const isTrump = phase === "trump";
  const buttons = (isTrump ? [..."SHCD"] : CALLS).map((action) => {
    const label = isTrump ? [suitSign(action), words.suit(action)] : [words.call(action)];
    const button = element("button", { "data-action": action }, ...label);
    button.disabled = !legal.includes(action);
    return button;
  });
  panel.dataset.kind = phase;
  panel.setAttribute("aria-label", isTrump ? words.trumps : words.auction);
  fill(panel, ...buttons);
  for (const button of panel.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.dataset.action === state.lifted));
  }
}

/**
 * @param {View} scene
 * @param {HTMLElement} panel
 */
function drawSummary({ sheet, score, result, rules }, panel) {
  const claim = state.claim?.deal === sheet.length ? state.claim : null;
  const row = sheet[sheet.length - 1];
  const rows = [
    teamRow([words.tricks], (team) => [String(row.taken[team])]),
    teamRow([words.before], (team) => [points(score[team] - row.score[team])]),
    teamRow([words.thisDeal], (team) => [
      element("b", { class: row.score[team] < 0 ? "lost" : "won" }, points(row.score[team])),
      element("small", {}, working(row, team, rules)),
    ]),
  ];
  fill(find("h2", panel), words.outcome(row.score[row.declarer % 2] > 0));
  fill(
    find(".reason", panel),
    `${ownerName(row.declarer)} · ${words.contractOf(row.bid)} · ${words.trumpIs(row.trump)}`,
  );
  fill(find(".sums", panel), teamTable(`${words.deal} ${sheet.length}`, rows, score));
  panel.toggleAttribute("data-claimed", claim !== null);
  find(".claim", panel).hidden = !claim;
  if (claim) fill(find(".claim", panel), claimedCards(claim));
  fill(find("button", panel), result ? words.toTheResult : words.toTheNextDeal);
}
