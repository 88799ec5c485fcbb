import { find } from "../site/dom.js";
import { inPageLanguage } from "../site/language.js";

// The sheet was closed, or is already open after a double tap.
const NO_FAULT = ["AbortError", "InvalidStateError"];
const words = inPageLanguage({ copyByHand: "Copy it by hand" }, { copyByHand: "Elle kopyalayın" });

/**
 * A button marked `data-shares="INPUT_ID"` hands that link to the phone's share sheet, or else copies it.
 * One that is also marked `data-copies` always copies.
 */
export function shareLinksOnRequest() {
  document.addEventListener("click", ({ target: button }) => {
    if (!(button instanceof HTMLElement) || !button.dataset.shares) return;
    const id = button.dataset.shares;
    if (!navigator.share || "copies" in button.dataset) return copy(id, button);
    navigator.share({ url: field(id).value }).catch(({ name }) => NO_FAULT.includes(name) || copy(id));
  });
}

/** @param {string} id looked up each time, since the page may be redrawn while the sheet is open */
const field = (id) => /** @type {HTMLInputElement} */ (find(`#${id}`));

/**
 * Plain http, as on a club's Wi-Fi, has neither a share sheet nor navigator.clipboard.
 * @param {string} id
 * @param {HTMLElement} button
 */
function copy(id, button = find(`[data-shares="${id}"]`)) {
  field(id).select();
  button.textContent = document.execCommand("copy") ? (button.dataset.done ?? "") : words.copyByHand;
}
