/** Play without a pointer: the arrows lift each legal card or call in turn, Enter plays it, and Escape puts it down. */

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
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    // A key that is held down must not play card after card.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key === "Escape") update({ lifted: null, summing: false });
    const step = STEPS[event.key];
    const choices = offered();
    if (!step || !choices.length) return;
    event.preventDefault();
    const place = choices.findIndex((choice) => choice.dataset.action === state.lifted);
    const next = place < 0 ? choices.at(step > 0 ? 0 : -1) : choices.at((place + step) % choices.length);
    next?.focus();
    lift(next?.dataset.action ?? "");
  });
}

/** A card that is played takes the focus with it. It comes back on whatever the player must do next. */
export function keepFocusInPlay() {
  if (!isInUse || document.activeElement?.matches(`${OFFERED}, header *, dialog *, #alarm *, .slip:not([hidden]) *`))
    return;
  const next = offered()[0] ?? document.querySelector(".slip:not([hidden]) .button:not([hidden])");
  next?.focus();
}
