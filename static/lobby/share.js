import { inPageLanguage } from "../site/language.js";

// The sheet was closed, or is already open after a double tap.
const NO_FAULT = ["AbortError", "InvalidStateError"];
const COPY_IT_YOURSELF = inPageLanguage("Copy it by hand", "Elle kopyalayın");

/**
 * A button marked `data-shares="INPUT_ID"` hands that link to the phone's share sheet, or else copies it.
 * One that is also marked `data-copies` always copies.
 */
export function shareLinksOnRequest() {
  document.addEventListener("click", ({ target: button }) => {
    if (!(button instanceof HTMLElement)) return;
    const link = document.getElementById(button.dataset.shares ?? "");
    if (!(link instanceof HTMLInputElement)) return;
    if (!navigator.share || "copies" in button.dataset) return copy(link, button);
    navigator.share({ url: link.value }).catch(({ name }) => NO_FAULT.includes(name) || copy(link, button));
  });
}

/**
 * Plain http, as on a club's Wi-Fi, has neither a share sheet nor navigator.clipboard.
 * @param {HTMLInputElement} link
 * @param {HTMLElement} button
 */
function copy(link, button) {
  link.select();
  button.textContent = document.execCommand("copy") ? (button.dataset.done ?? "") : COPY_IT_YOURSELF;
}
