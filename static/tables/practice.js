/** What only a practice table has: a hint, an undo, and the offer of the declaring partner's seat. */

import { find } from "../site/dom.js";
import { hear, request } from "./connection.js";
import { lift, remark } from "./moves.js";
import { state, update } from "./state.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

const UNTIL_ANSWERED_MS = 120_000;

export const practice = {
  async hint() {
    remark(words.thinkingOfAHint, UNTIL_ANSWERED_MS);
    if (!(await request("hint"))) update({ hint: "" });
  },
  undo: () => request("undo"),
  takeOver: () => request("take_over"),
};

export function listenToTheComputer() {
  hear("busy", (/** @type {{why: string}} */ { why }) =>
    remark(why === "compiling" ? words.computerGetsReady : words.computerIsBusy),
  );
  hear("hint", (/** @type {{version: number, action?: string, message?: string}} */ { version, action, message }) => {
    if (version !== state.view?.version || state.pending) return;
    if (action) lift(action);
    else remark(message ?? "");
  });
}

/** @param {View} scene */
export function drawPractice(scene) {
  if (!scene.practice) return;
  const isInPlay = !scene.result && !state.summing && scene.dealer !== null;
  const offer = isInPlay && scene.practice.may_take_over;
  find("#coach").hidden = false;
  find("#take-over").hidden = !offer;
  find("#hint").hidden = offer;
  find("#hint").toggleAttribute("disabled", !scene.legal.length);
  find("#undo").toggleAttribute("disabled", !isInPlay || !scene.practice.may_undo);
}
