/** The table as it is to be shown: the server's newest view, with what the page is still showing or has just done. */

import { isStoodIn, openSeat } from "./seats.js";
import { state } from "./state.js";

/** @import { View } from "./types.js" */

/**
 * @param {View} view
 * @returns {View}
 */
export function sceneOf(view) {
  if (state.summing) return finishedDeal(view);
  const scene = state.pending ? withMove(view, state.pending.action) : view;
  const mayAct =
    !state.pending && !state.unseated && !isStoodIn(view) && (state.resting === null || state.resting !== view.turn);
  return { ...(state.held ? withHeldTrick(scene) : scene), legal: mayAct ? view.legal : [] };
}

/**
 * The view that follows a deal's last card already holds the next deal.
 * @param {View} view
 * @returns {View}
 */
function finishedDeal(view) {
  const row = view.sheet[view.sheet.length - 1];
  const emptied = { hand: [], dummy: [], counts: [0, 0, 0, 0], legal: [], calls: [], turn: null, dealer: null };
  const told = { deal: view.sheet.length, contract: row, taken: row.taken, broken: true };
  return { ...view, ...emptied, ...told, phase: "play", trick: state.held };
}

/**
 * @param {View} view
 * @param {string} action
 * @returns {View}
 */
function withMove(view, action) {
  if (!view.trick) return view;
  const without = (/** @type {string[]} */ cards) => cards.filter((card) => card !== action);
  const trick = { ...view.trick, cards: [...view.trick.cards, action] };
  return { ...view, hand: without(view.hand), dummy: without(view.dummy ?? []), trick };
}

/**
 * Cards that quick players have already led to the next trick wait in their hands.
 * @param {View} view
 * @returns {View}
 */
function withHeldTrick(view) {
  const scene = { ...view, trick: state.held, counts: [...view.counts] };
  view.trick?.cards.forEach((card, place) => {
    const seat = ((view.trick?.leader ?? 0) + place) % 4;
    scene.counts[seat] += 1;
    if (seat === openSeat(view)) scene.dummy = [...(view.dummy ?? []), card];
    if (seat === view.seat) scene.hand = [...view.hand, card];
  });
  return scene;
}
