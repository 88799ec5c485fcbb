/** What stops play for a moment: a pause, a call for the director, an announcement. */

import { find } from "../site/dom.js";
import { hear, request } from "./connection.js";
import { fill } from "./fill.js";
import { remark } from "./moves.js";
import { nameOf } from "./seats.js";
import { state, update } from "./state.js";
import { minutesAndSeconds, serverNow } from "./time.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

export const interruptions = {
  pause: () => request("pause"),
  resume: () => request("resume"),
  director: async () => (await request("call_director")) && remark(words.directorCalled, 10_000),
};

export function listenToAnnouncements() {
  hear("announcement", (/** @type {{text: string}} */ { text }) => {
    // A warning that the player has not yet closed stays.
    update({ alarm: `${state.alarm} ${words.announcement(text)}`.trim() });
  });
}

/** @param {View} view */
export function drawInterruptions({ pause, may_grant_pause, seat }) {
  document.querySelector("#call-director")?.toggleAttribute("hidden", seat === null);
  find("#grant-pause").hidden = !may_grant_pause;
  find("#pause").hidden = !pause;
  if (!pause) return;
  const { granted_by: granter, until } = pause;
  const isGranted = granter !== null && until !== null;
  const left = state.link === "up" ? minutesAndSeconds((until ?? 0) - serverNow()) : "–:––";
  const told = pause.reasons.map((reason) =>
    isGranted && reason === "granted" ? words.pauseGranted(nameOf(granter), left) : words.pausedFor[reason],
  );
  fill(find("#pause .reason"), told.join(" ").trim() || words.paused);
  find("#pause .buttons").hidden = !isGranted || seat === null || seat % 2 === granter % 2;
}
