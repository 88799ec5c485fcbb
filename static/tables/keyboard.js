/** Play without a pointer: the arrows lift each legal card or call in turn, Enter plays it, and Escape puts it down. */

import { openDialog } from "./dialogs.js";
import { lift } from "./moves.js";
import { state, update } from "./state.js";

const STEPS = /** @type {Record<string, number>} */ ({ ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 });
const OFFERED = '[data-action]:not([aria-disabled="true"], :disabled, [hidden] *)';

let isInUse = false;

const offered = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(OFFERED)]);

export function listenToKeyboard() {
  addEventListener("pointerdown", () => {
    isInUse = false;
  });
  addEventListener("keydown", (event) => {
    isInUse = true;
    if (event.altKey || event.ctrlKey || event.metaKey || openDialog()) return;
    // A key that is held down must not play card after card.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key === "Escape") update({ lifted: null, summing: false });
    const step = STEPS[event.key];
    const choices = offered();
    if (!step || !choices.length) return;
    event.preventDefault();
    const place = choices.findIndex((choice) => choice.dataset.action === state.lifted);
    const next = choices[place < 0 && step < 0 ? choices.length - 1 : (place + step + choices.length) % choices.length];
    next?.focus();
    lift(next?.dataset.action ?? "");
  });
}

/** A card that is played takes the focus with it. It comes back on whatever the player must do next. */
export function keepFocusInPlay() {
  const settled = `${OFFERED}, header *, #alarm *, #offer-claim:not([hidden]), .slip:not([hidden]) *`;
  if (!isInUse || openDialog() || document.activeElement?.matches(settled)) return;
  // Never the pause: the Enter that was meant for a card would grant it.
  const next =
    offered()[0] ?? document.querySelector(".slip:not([hidden], #absence) .button:not([hidden], [hidden] *)");
  next?.focus();
}
