/** Who sits where, and what to call them. The viewer is at the bottom; a watcher looks over seat 0's shoulder. */

import { state } from "./state.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

/** In playing order, which is counter-clockwise. */
export const PLACES = /** @type {const} */ (["bottom", "right", "top", "left"]);

/** @typedef {(typeof PLACES)[number]} Place */

const viewpoint = () => state.view?.seat ?? 0;

/** @param {number} seat */
export const placeOf = (seat) => PLACES[(seat - viewpoint() + 4) % 4];

/** @param {number} seat */
export const nameOf = (seat) => state.players[seat]?.name ?? "";

/** @param {View} view */
export const openSeat = ({ contract }) => (contract?.trump ? (contract.declarer + 2) % 4 : null);

/** The viewer's team first. */
export const teams = () => [viewpoint() % 2, 1 - (viewpoint() % 2)];

/** @param {number} team */
export const pairName = (team) => words.pair(nameOf(team), nameOf(team + 2));

/** @param {number} team */
export function teamName(team) {
  if (state.view?.seat === null) return pairName(team);
  return team === viewpoint() % 2 ? words.us : words.them;
}
