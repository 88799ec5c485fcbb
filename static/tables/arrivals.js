/** What the page does with each view that arrives. */

import { announceChange } from "./announcements.js";
import { cue } from "./cues.js";
import { auditOnceOver } from "./fair-deal/ending.js";
import { recordInReceipt } from "./fair-deal/receipt.js";
import { takePartInShuffle } from "./fair-deal/sitting.js";
import { considerAutoPlay, remark, sendPending } from "./moves.js";
import { fetchNews } from "./news.js";
import { state, update, updateAfter } from "./state.js";
import { hearServerTime } from "./time.js";
import { noticeLostSeat } from "./unseated.js";
import { words } from "./words.js";

/** @import { Player, View } from "./types.js" */

// A trick and a summary go a little before the server starts the next clock, which leaves time to move the cards.
const TRICK_MS = 1200;
const MOVING_MS = 500;
/** No clock follows the last deal, but the result does. */
const LAST_CLAIM_MS = 15_000;

/**
 * @param {View} view
 * @param {boolean} hasJustJoined
 */
export function receive(view, hasJustJoined) {
  const before = state.view;
  hearServerTime(view.now);
  // Views from two server processes can overtake one another.
  const isOvertaken = before && view.version < before.version && !(hasJustJoined && view.now > before.now);
  takePartInShuffle(view, hasJustJoined);
  const newcomers = view.players ? substitutions(state.players, view.players) : "";
  update({ players: view.players ?? state.players, shuffle: view.shuffle ?? state.shuffle });
  if (isOvertaken) return;
  recordInReceipt(view);
  auditOnceOver(view);
  update({ view, claim: view.claim ?? state.claim });
  noticeLostSeat(view);
  if (view.phase === "over") fetchNews();

  if (view.version !== before?.version) {
    // Time given back or added changes the version, but not the choice that the player has made.
    const stands = (/** @type {string | null} */ action) =>
      isSameTurn(before, view) && view.legal.includes(action ?? "");
    const pending = state.pending && stands(state.pending.action) ? { ...state.pending, version: view.version } : null;
    update({ pending, hint: "", lifted: stands(state.lifted) ? state.lifted : null });
    sendPending();
    if (view.notice === "undo") update({ held: null });
    else if (before) showWhatEnded(before, view);
    announceChange(before, view);
    if (view.legal.length && !isSameTurn(before, view)) cue("turn");
    else if (before && view.actions.length > before.actions.length) cue("card");
    considerAutoPlay(view);
  } else if (hasJustJoined) {
    sendPending();
  }
  if (view.notice && (view.notice !== before?.notice || view.version !== before.version)) {
    remark(words.notices[view.notice] ?? "", 10_000);
  }
  if (newcomers) remark(newcomers, 10_000);
  if (view.last_deal && !before?.last_deal && !view.result) remark(words.lastDealCalled, 10_000);
}

/**
 * @param {Player[]} before
 * @param {Player[]} players
 */
function substitutions(before, players) {
  const told = before.map(({ id, name }, seat) => id !== players[seat].id && words.replaces(players[seat].name, name));
  return told.filter(Boolean).join(" ");
}

/**
 * @param {View | null} before
 * @param {View} view
 */
function isSameTurn(before, view) {
  return before?.deal === view.deal && before.actions.length === view.actions.length && before.phase === view.phase;
}

/**
 * @param {View} before
 * @param {View} view
 */
function showWhatEnded(before, view) {
  const trick = view.last_trick ?? view.previous?.last_trick;
  if (trick && !view.claim && before.phase === "play" && trick.cards[0] !== before.last_trick?.cards[0]) {
    update({ held: trick });
    updateAfter(TRICK_MS, "held", null);
  }
  if (view.result) {
    update({ summing: Boolean(view.claim) && !before.result });
    updateAfter(LAST_CLAIM_MS, "summing", false);
  } else if (view.previous && view.deal > before.deal) {
    update({ summing: true });
    // After a lost connection the clock may be running already, and the summary must not eat into it.
    updateAfter((view.clock?.starts_at ?? 0) - view.now - MOVING_MS, "summing", false);
  }
}
