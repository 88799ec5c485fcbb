/** The table page: views come in through `receive`, taps go out through `tap`, and `redraw` shows the state. */

import { followRematch } from "../lobby/rematch.js";
import { followNext } from "../notices/next.js";
import { find } from "../site/dom.js";
import { keepScreenOn } from "../site/wake-lock.js";
import { absence, drawAbsence } from "./absence.js";
import { receive } from "./arrivals.js";
import { drawTalk, listenToTalk } from "./chat.js";
import { claiming, drawClaim, listenToClaiming } from "./claim.js";
import { connect, match, request, socket } from "./connection.js";
import { allowCues } from "./cues.js";
import { closeDialog, listenToDialogs, showDialog } from "./dialogs.js";
import { takePartInShuffle } from "./fair-deal/sitting.js";
import { drawCards } from "./felt.js";
import { fill } from "./fill.js";
import { drawInterruptions, interruptions, listenToAnnouncements } from "./interruptions.js";
import { keepFocusInPlay, listenToKeyboard } from "./keyboard.js";
import { tap } from "./moves.js";
import { listenToNews } from "./news.js";
import { drawNotes } from "./notes.js";
import { drawDeadline, drawPanels } from "./panels.js";
import { drawClocks, drawPlates } from "./plates.js";
import { drawPractice, listenToTheComputer, practice } from "./practice.js";
import { callFromTitle, drawPrompt } from "./prompt.js";
import { makeWayForTheNextTable } from "./result.js";
import { sceneOf } from "./scene.js";
import { drawScoreboard } from "./scoreboard.js";
import { nameOf } from "./seats.js";
import { bindSettings, settings } from "./settings.js";
import { drawWith, state, update } from "./state.js";
import { drawUnseated, listenToSigningOut, unseated } from "./unseated.js";
import { drawWindow, waitingInAWindow } from "./window.js";

const TICK_MS = 250;
const table = find("#table");
const mayScreenLock = !keepScreenOn() && matchMedia("(pointer: coarse)").matches;

function redraw() {
  const { view } = state;
  table.dataset.link = state.link;
  table.classList.toggle("four-colours", settings.fourColours);
  find("#alarm").hidden = !state.alarm;
  fill(find("#alarm p"), state.alarm);
  if (!view) return drawPrompt(null);
  const scene = sceneOf(view);
  Object.assign(table.dataset, { phase: scene.phase, version: view.version, seat: view.seat ?? "watcher" });
  find("#ask-to-resign").hidden = view.seat === null || view.dealer === null || view.result !== null;
  find("#auto-lock").hidden = !mayScreenLock || view.seat === null || view.phase !== "waiting";
  drawScoreboard(scene);
  drawPlates(scene);
  drawClocks(view);
  drawPrompt(scene);
  drawPanels(scene);
  drawCards(scene);
  drawNotes(view);
  drawTalk(view);
  drawInterruptions(view);
  drawPractice(scene);
  drawClaim(scene);
  drawAbsence(view);
  drawUnseated(view);
  drawWindow(view);
  keepFocusInPlay();
}

function tick() {
  if (!state.view) return;
  drawClocks(state.view);
  drawDeadline(state.view);
  drawAbsence(state.view);
  if (state.view.pause) drawInterruptions(state.view);
}

/** @type {Record<string, () => void>} */
const commands = {
  ...interruptions,
  ...practice,
  ...claiming,
  ...absence,
  ...unseated,
  ...waitingInAWindow,
  sitDown: () => state.view && takePartInShuffle(state.view, true),
  resign: () => request("resign"),
  continue: () => update({ summing: false }),
  dismiss: () => update({ alarm: "" }),
};

/** @param {MouseEvent} event */
function click({ target }) {
  if (!(target instanceof Element)) return;
  const { action, opens, does } = target.closest("button")?.dataset ?? {};
  // A click on a dialog itself is on its backdrop.
  if (target.matches(".dialog") || opens || does) closeDialog();
  if (action) tap(action);
  else if (opens) showDialog(find(`#${opens}`));
  else if (does) commands[does]?.();
  else if (state.lifted) update({ lifted: null });
}

drawWith(redraw);
for (const dialog of ["#menu", "#talk"]) bindSettings(find(dialog));
listenToTalk();
listenToAnnouncements();
listenToTheComputer();
listenToKeyboard();
listenToDialogs();
listenToClaiming();
listenToNews();
makeWayForTheNextTable();
listenToSigningOut();
table.addEventListener("click", click);
for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowCues);
followNext(socket, closeDialog);
followRematch(socket, match, nameOf);
new ResizeObserver(() => update()).observe(find("#felt"));
setInterval(tick, TICK_MS);
connect((view, hasJustJoined) => {
  receive(view, hasJustJoined);
  callFromTitle(state.view ?? view);
});
