/** A table whose window is open: who has come, calling the others, and sitting only while someone is at the screen. */

import { SEATS } from "../engine/cards.js";
import { find } from "../site/dom.js";
import { request } from "./connection.js";
import { fill } from "./fill.js";
import { state, update } from "./state.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

const ATTENDED_MS = 5 * 60_000;
const CALLED_SHOWN_MS = 60_000;
let touchedAt = Date.now();
let calledAt = 0;

for (const gesture of ["pointerdown", "keydown"])
  addEventListener(gesture, () => {
    touchedAt = Date.now();
  });

/**
 * The server frees a seat after half an hour's wait. A forgotten tab must not take it again.
 * @param {View} view
 */
export const maySitUnasked = (view) => !view.play_by || Date.now() - touchedAt < ATTENDED_MS;

/** @param {View} view */
export const isOpenWindow = (view) => view.status === "ready" && view.play_by !== null;

/** @param {View} view */
export const countHere = (view) =>
  SEATS.filter((seat) => view.seated[seat] && (!view.play_by || state.devices[seat] > 0)).length;

export const waitingInAWindow = {
  async callPlayers() {
    if (!(await request("call_players"))) return;
    calledAt = Date.now();
    update();
  },
};

/** @param {View} view */
export function drawWindow(view) {
  const panel = document.querySelector("#window");
  if (!(panel instanceof HTMLElement)) return;
  panel.hidden = !isOpenWindow(view) || view.seat === null || state.link !== "up" || view.pause !== null;
  if (panel.hidden || view.seat === null) return;
  const isSeated = view.seated[view.seat];
  const areAllHere = countHere(view) === SEATS.length;
  find("#sit-down").hidden = isSeated;
  find("#call-them").hidden = !isSeated || areAllHere;
  const called = Date.now() - calledAt < CALLED_SHOWN_MS ? words.othersCalled : "";
  fill(find("#window-note"), !isSeated ? words.seatFreed : areAllHere ? words.oneIsElsewhere : called);
}
