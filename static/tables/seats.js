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

/**
 * Who plays the seat now. In practice, someone who takes their partner's seat changes places with it for that deal.
 * @param {number} seat
 */
export const occupantOf = (seat) => (state.view?.taken_over_by && seat % 2 === 0 ? 2 - seat : seat);

/**
 * Whose seat it is, for the score sheet and the auction.
 * @param {number} seat
 */
export const ownerName = (seat) => state.players[seat]?.name ?? "";

/** @param {number} seat */
export const nameOf = (seat) => ownerName(occupantOf(seat));

/**
 * What the page was served with about each seat's player.
 * @type {{level: string | null, is_guest: boolean}[]}
 */
export const SITTERS = JSON.parse(document.body.dataset.sitters ?? "[]");

/** @param {View} view */
export const openSeat = ({ contract }) => (contract?.trump ? (contract.declarer + 2) % 4 : null);

/**
 * Whether the computer is playing the viewer's seat.
 * @param {View} view
 */
export const isStoodIn = ({ seat, stand_ins }) => seat !== null && stand_ins.includes(seat);

/** The viewer's team first. */
export const teams = () => [viewpoint() % 2, 1 - (viewpoint() % 2)];

/** @param {number} team */
export const pairName = (team) => words.pair(ownerName(team), ownerName(team + 2));

/** @param {number} team */
export function teamName(team) {
  if (state.view?.seat === null) return pairName(team);
  return team === viewpoint() % 2 ? words.us : words.them;
}
