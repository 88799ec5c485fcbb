/** A player whose device has lost its seat is told why and shown the way back, and not left to watch unawares. */

import { find } from "../site/dom.js";
import { hear, match } from "./connection.js";
import { cue } from "./cues.js";
import { load, save } from "./fair-deal/storage.js";
import { fill } from "./fill.js";
import { SITTERS } from "./seats.js";
import { state, update } from "./state.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

const KEY = `seat:${match}`;
const slip = find("#unseated");

/** @returns {{seat: number, player: string} | null} kept on the device, so that a reload is told too */
const seatHeld = () => load(KEY);

export const unseated = { watch: forgetSeat };

function forgetSeat() {
  save(KEY, null);
  update({ unseated: null });
}

export function listenToSigningOut() {
  hear("signed_out", (/** @type {{reason: string}} */ { reason }) => {
    const held = seatHeld();
    if (held) lose({ seat: held.seat, why: reason === "banned" ? "banned" : "signedOut", name: "" });
  });
}

/** @param {View} view */
export function noticeLostSeat({ seat, phase, practice }) {
  const held = seatHeld();
  if (phase === "over" || practice) {
    forgetSeat();
  } else if (seat !== null) {
    if (held?.seat !== seat) save(KEY, { seat, player: state.players[seat].id });
    update({ unseated: null });
  } else if (held && !state.unseated) {
    const { id, name } = state.players[held.seat];
    lose({ seat: held.seat, why: id === held.player ? "signedOut" : "replaced", name });
  }
}

/** @param {NonNullable<typeof state.unseated>} unseated */
function lose(unseated) {
  update({ unseated, pending: null, lifted: null });
  cue("hurry");
}

/** @param {View} view */
export function drawUnseated({ clock }) {
  slip.hidden = !state.unseated;
  if (!state.unseated) return;
  const { seat, why, name } = state.unseated;
  const isGuest = SITTERS[seat].is_guest;
  const { signedOut, passEnded, banned, replaced, clockRuns, heading } = words.unseated;
  const wayBack = `${isGuest ? passEnded : signedOut} ${clock ? clockRuns : ""}`.trim();
  fill(find("h2", slip), heading);
  fill(find(".reason", slip), { signedOut: wayBack, banned, replaced: replaced(name) }[why]);
  find("#sign-in-again").hidden = why !== "signedOut" || isGuest;
  find("#pass-again").hidden = why !== "signedOut" || !isGuest;
}
