/** The page's one state. Whatever changes it calls `update`, and the table is redrawn once in the next frame. */

/** @import { Claim, News, Player, Shuffle, Trick, View } from "./types.js" */

export const state = {
  view: /** @type {View | null} */ (null),
  players: /** @type {Player[]} */ ([]),
  shuffle: /** @type {Shuffle | null} */ (null),
  /** Open sockets, by seat. */
  devices: [1, 1, 1, 1],
  link: /** @type {"connecting" | "up" | "down"} */ ("connecting"),
  /** The card or call that one more tap will play. */
  lifted: /** @type {string | null} */ (null),
  /** A move that is shown as made, and that the server has not yet confirmed. */
  pending: /** @type {{action: string, version: number} | null} */ (null),
  /** The seat that was just played for, while a stray tap may still follow. */
  resting: /** @type {number | null} */ (null),
  /** A finished trick that stays on the table to be read. */
  held: /** @type {Trick | null} */ (null),
  /** Whether the deal that has just ended is still shown, in place of the next. */
  summing: false,
  /** The latest claim of the rest, which can be looked at until the next deal's first trick is over. */
  claim: /** @type {Claim | null} */ (null),
  /** What has come of the match since it ended. */
  news: /** @type {News | null} */ (null),
  /** The seat that this device held and holds no longer. */
  unseated: /** @type {{seat: number, why: "signedOut" | "banned" | "replaced", name: string} | null} */ (null),
  /** A passing remark, such as why a card may not be played. */
  hint: "",
  /** A phrase that shows on its speaker's plate. */
  said: /** @type {{seat: number, text: string} | null} */ (null),
  /** A warning that stays until the player closes it. */
  alarm: "",
};

let draw = () => {};
let isDrawDue = false;

/** @param {Partial<typeof state>} [changes] */
export function update(changes = {}) {
  Object.assign(state, changes);
  if (isDrawDue) return;
  isDrawDue = true;
  requestAnimationFrame(() => {
    isDrawDue = false;
    draw();
  });
}

/** @type {Map<string, number>} */
const timers = new Map();

/**
 * Makes a change later, in place of any that is waiting for the same key.
 * @template {keyof typeof state} Key
 * @param {number} delay in milliseconds
 * @param {Key} key
 * @param {(typeof state)[Key]} value
 */
export function updateAfter(delay, key, value) {
  clearTimeout(timers.get(key));
  timers.set(
    key,
    setTimeout(() => update({ [key]: value }), delay),
  );
}

/** @param {() => void} redraw */
export function drawWith(redraw) {
  draw = redraw;
}
