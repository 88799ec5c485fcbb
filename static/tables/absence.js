/** When the table waits for someone: what will happen and when, the offer of a pause, and the seat back from a stand-in. */

import { element, find } from "../site/dom.js";
import { announce } from "./announcements.js";
import { request } from "./connection.js";
import { fill } from "./fill.js";
import { isOffline, timeLeft } from "./plates.js";
import { isStoodIn, nameOf, pairName, SITTERS } from "./seats.js";
import { state } from "./state.js";
import { minutesAndSeconds, serverNow } from "./time.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

/** So that the pause does not come up under the thumb that has just made a call. */
const SETTLING_MS = 1500;
const slip = find("#absence");

export const absence = { takeSeatBack: () => request("take_seat_back") };

/** @param {View} view */
export function drawAbsence(view) {
  const isInPlay = state.link === "up" && !view.result && !view.pause && !state.summing && !state.unseated;
  const isOwnSeat = isStoodIn(view);
  const told = isInPlay && (isOwnSeat ? [words.absence.stoodIn, words.absence.stoodInBecause] : awaited(view));
  const isNew = slip.hidden;
  slip.hidden = !told;
  if (!told) return;
  const [heading, ...reason] = told;
  fill(find("h2", slip), heading);
  fill(find(".reason", slip), ...reason);
  find('[data-does="pause"]', slip).hidden = isOwnSeat || !view.may_grant_pause;
  find('[data-does="takeSeatBack"]', slip).hidden = !isOwnSeat;
  if (isNew) announce(`${find("h2", slip).textContent}. ${find(".reason", slip).textContent}`);
}

/**
 * Someone who has walked away from a phone that is still connected shows only by their reserve running.
 * @param {View} view
 * @returns {(string | Element)[] | null} a heading, and then the parts of a sentence
 */
function awaited(view) {
  const { clock } = view;
  if (!clock || clock.seat === view.seat || SITTERS[clock.seat].level || view.stand_ins.includes(clock.seat))
    return null;
  const { move, reserve } = timeLeft(clock, clock.seat);
  const isGone = isOffline(clock.seat);
  if (isGone ? serverNow() < clock.starts_at + SETTLING_MS : move > 0) return null;
  const heading = (isGone ? words.absence.offline : words.absence.slow)(nameOf(clock.seat));
  return [
    heading,
    element("b", {}, words.absence.unless(minutesAndSeconds(move + reserve))),
    outcome(view, clock.seat),
  ];
}

/**
 * @param {View} view
 * @param {number} gone
 */
function outcome({ on_timeout, stand_ins, seat }, gone) {
  if (on_timeout === "stand_in" && !stand_ins.includes((gone + 2) % 4)) return words.absence.standIn;
  return seat !== null && seat % 2 === gone % 2 ? words.absence.youLose : words.absence.pairLoses(pairName(gone % 2));
}
