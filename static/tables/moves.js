/** The player's moves. One tap lifts a card or a call, and a second plays it. */

import { announce } from "./announcements.js";
import { ask } from "./connection.js";
import { sceneOf } from "./scene.js";
import { isStoodIn, openSeat } from "./seats.js";
import { settings } from "./settings.js";
import { state, update, updateAfter } from "./state.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

/** Longer than the gap between the taps of a trembling thumb. */
const REST_MS = 350;

/** @param {string} action */
export function tap(action) {
  const { view } = state;
  if (!view || view.result || state.pending) return;
  if (!view.legal.includes(action)) {
    update({ lifted: null });
    remark(whyNot(view, action));
  } else if (sceneOf(view).legal.includes(action)) {
    if (state.lifted === action) play(view, action);
    else lift(action);
  }
}

/** @param {string} action */
export function lift(action) {
  update({ lifted: action, held: null, hint: "" });
}

/**
 * @param {string} hint
 * @param {number} [milliseconds]
 */
export function remark(hint, milliseconds = 5000) {
  update({ hint });
  updateAfter(milliseconds, "hint", "");
  announce(hint);
}

/** A move whose answer was lost is sent again after the next join; its version lets the server play it only once. */
export async function sendPending() {
  const { pending } = state;
  if (!pending) return;
  const answer = await ask("act", pending);
  if (!answer?.error || state.pending !== pending) return;
  update({ pending: null });
  remark(answer.message ?? "");
}

/**
 * A lone card is played after an uneven wait, because an instant one would tell the table that there was no choice.
 * @param {View} view
 */
export function considerAutoPlay(view) {
  if (view.phase !== "play" || view.legal.length !== 1 || isStoodIn(view)) return;
  const playIfStillDue = () => {
    if (settings.autoPlay && state.view?.version === view.version && !state.pending) play(view, view.legal[0]);
  };
  setTimeout(playIfStillDue, 1300 + Math.random() * 1700);
}

/**
 * @param {View} view
 * @param {string} action
 */
function play(view, action) {
  update({ pending: { action, version: view.version }, lifted: null, held: null, resting: view.turn });
  updateAfter(REST_MS, "resting", null);
  sendPending();
}

/**
 * @param {View} view
 * @param {string} card
 */
function whyNot(view, card) {
  const rule = words.forbidden[view.forbidden[card]];
  if (rule) return rule(view.trick?.cards[0]?.[0] ?? "");
  if (view.phase !== "play") return words.auctionFirst;
  if (view.seat === openSeat(view)) return words.partnerPlaysYours;
  if (!view.legal.length) return words.notYourTurn;
  return view.turn === view.seat ? words.playFromOwnHand : words.playFromOpenHand;
}
