/** The table page: views come in through `receive`, taps go out through `tap`, and `redraw` shows the state. */

import { find } from "../site/dom.js";
import { receive } from "./arrivals.js";
import { drawTalk, listenToTalk } from "./chat.js";
import { connect, request } from "./connection.js";
import { allowCues } from "./cues.js";
import { drawCards } from "./felt.js";
import { fill } from "./fill.js";
import { drawInterruptions, interruptions, listenToAnnouncements } from "./interruptions.js";
import { keepFocusInPlay, listenToKeyboard } from "./keyboard.js";
import { tap } from "./moves.js";
import { drawNotes } from "./notes.js";
import { drawDeadline, drawPanels } from "./panels.js";
import { drawClocks, drawPlates } from "./plates.js";
import { drawPractice, listenToTheComputer, practice } from "./practice.js";
import { callFromTitle, drawPrompt } from "./prompt.js";
import { sceneOf } from "./scene.js";
import { drawScoreboard } from "./scoreboard.js";
import { bindSettings, settings } from "./settings.js";
import { drawWith, state, update } from "./state.js";

const TICK_MS = 250;
const table = find("#table");

function redraw() {
  const { view } = state;
  table.dataset.link = state.link;
  table.classList.toggle("four-colours", settings.fourColours);
  find("#alarm").hidden = !state.alarm;
  fill(find("#alarm p"), state.alarm);
  if (!view) return;
  const scene = sceneOf(view);
  Object.assign(table.dataset, { phase: scene.phase, version: view.version, seat: view.seat ?? "watcher" });
  find("#ask-to-resign").hidden = view.seat === null || view.dealer === null || view.result !== null;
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
  keepFocusInPlay();
}

function tick() {
  if (!state.view) return;
  drawClocks(state.view);
  drawDeadline(state.view);
  if (state.view.pause) drawInterruptions(state.view);
}

/** @type {Record<string, () => void>} */
const commands = {
  ...interruptions,
  ...practice,
  resign: () => request("resign"),
  continue: () => update({ summing: false }),
  dismiss: () => update({ alarm: "" }),
};

/** @param {MouseEvent} event */
function click({ target }) {
  if (!(target instanceof Element)) return;
  const { action, opens, does } = target.closest("button")?.dataset ?? {};
  // A click on a dialog itself is on its backdrop, since its contents fill it.
  if (target instanceof HTMLDialogElement || opens || does) target.closest("dialog")?.close();
  if (action) tap(action);
  else if (opens) /** @type {HTMLDialogElement} */ (find(`#${opens}`)).showModal();
  else if (does) commands[does]?.();
  else if (state.lifted) update({ lifted: null });
}

/** A screen that locks while the others think would cost the player time. Only https pages may ask. */
function keepScreenOn() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

drawWith(redraw);
for (const dialog of ["#menu", "#talk"]) bindSettings(find(dialog));
listenToTalk();
listenToAnnouncements();
listenToTheComputer();
listenToKeyboard();
table.addEventListener("click", click);
for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowCues);
document.addEventListener("visibilitychange", keepScreenOn);
keepScreenOn();
new ResizeObserver(() => update()).observe(find("#felt"));
setInterval(tick, TICK_MS);
connect((view, hasJustJoined) => {
  receive(view, hasJustJoined);
  callFromTitle(state.view ?? view);
});
