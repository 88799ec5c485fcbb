/** The result. Late news changes only its words: every button has its place from the start. */

import { element, find } from "../site/dom.js";
import { closeDialog } from "./dialogs.js";
import { isAuditable } from "./fair-deal/ending.js";
import { fill } from "./fill.js";
import { points, scoreSheet, teamRow } from "./notes.js";
import { headline } from "./prompt.js";
import { nameOf } from "./seats.js";
import { state } from "./state.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

/**
 * @param {View} scene
 * @param {HTMLElement} panel
 */
export function drawResult(scene, panel) {
  const { decisions = [], earnings = [], unearned, new_table } = state.news ?? {};
  fill(find("h2", panel), headline(scene));
  fill(find(".reason", panel), [scene.set_aside && words.setAside, reasonFor(scene)].filter(Boolean).join(" "));
  fill(find("#decisions"), ...decisions.map((sentence) => element("p", {}, sentence)));
  const figures = earnings.map(({ label, value }) => element("span", {}, element("b", {}, value), " ", label));
  fill(find("#earnings"), ...(unearned ? [unearned] : figures));
  fill(
    find(".sums", panel),
    ...(scene.sheet.length || scene.result?.ending === "paper" || isScoreRuled() ? [sums(scene)] : []),
  );

  find("#checks").hidden = !isAuditable(scene);
  find("#review").hidden = scene.dealer === null;
  find("#successor").hidden = !new_table;
  if (new_table) find("#successor").setAttribute("href", new_table);
  panel.toggleAttribute("data-watching", scene.seat === null);
}

/** A dialog that was left open must not hide the call to sit down. */
export function makeWayForTheNextTable() {
  const slot = find("#result .next-slot");
  const closeIfCalled = () =>
    state.view?.phase === "over" && slot.querySelector("[data-kind=table_open]") && closeDialog();
  new MutationObserver(closeIfCalled).observe(slot, { childList: true });
}

const isScoreRuled = () => state.news?.ruling?.forfeit === false;

/** @param {View} scene */
function reasonFor({ result, successor, status }) {
  if (successor) return words.replaced;
  if (!result || status === "void") return "";
  if (state.news?.ruling) return words.ruled;
  if (result.ending === "forfeit" && result.winner === null) return words.neverBegan;
  return words.endings[result.ending]?.(nameOf(result.loser_seat ?? 0));
}

/**
 * What was played is never rewritten, so a ruled score stands below it.
 * @param {View} scene
 */
function sums(scene) {
  const sheet = scoreSheet(scene);
  const ruled = isScoreRuled() && state.news?.ruling?.score;
  if (ruled) sheet.tFoot?.append(teamRow([words.ruledTotal], (team) => [points(ruled[team])]));
  return sheet;
}
