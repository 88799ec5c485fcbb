import { element, find } from "./dom.js";
import { inPageLanguage } from "./language.js";

// The sheet was closed, or is already open after a double tap.
const NO_FAULT = ["AbortError", "InvalidStateError"];
const words = inPageLanguage({ copyByHand: "Copy it by hand" }, { copyByHand: "Elle kopyalayın" });

/**
 * A button marked `data-shares="INPUT_ID"` hands that link to the phone's share sheet, or else copies it; one that is
 * also marked `data-copies` always copies. `data-shares-text` does the same with its own value. A link marked
 * `data-shares-picture` shares its file, or else is downloaded.
 */
export function shareOnRequest() {
  document.addEventListener("click", (event) => {
    const button = event.target;
    if (!(button instanceof HTMLElement)) return;
    const { shares: id, sharesText: text } = button.dataset;
    if (id)
      share(button, { url: field(id).value }, (pressed = find(`[data-shares="${id}"]`)) => copy(field(id), pressed));
    else if (text) share(button, { text }, () => copyText(text, button));
    else if (button instanceof HTMLAnchorElement && "sharesPicture" in button.dataset) sharePicture(event, button);
  });
}

/** @param {string} id looked up each time, since the page may be redrawn while the sheet is open */
const field = (id) => /** @type {HTMLInputElement} */ (find(`#${id}`));

/**
 * @param {HTMLElement} button
 * @param {ShareData} data
 * @param {(button?: HTMLElement) => void} instead
 */
function share(button, data, instead) {
  if (!navigator.share || "copies" in button.dataset) return instead(button);
  navigator.share(data).catch(({ name }) => NO_FAULT.includes(name) || instead());
}

/**
 * @param {Event} click
 * @param {HTMLAnchorElement} link
 */
async function sharePicture(click, link) {
  const asFiles = (/** @type {BlobPart} */ data) => ({ files: [new File([data], "batak.png", { type: "image/png" })] });
  if (!navigator.canShare?.(asFiles(""))) return;
  click.preventDefault();
  try {
    const response = await fetch(link.href);
    if (!response.ok) throw new Error(response.statusText);
    await navigator.share(asFiles(await response.blob()));
  } catch (error) {
    if (!(error instanceof DOMException && NO_FAULT.includes(error.name))) location.assign(link.href);
  }
}

/**
 * @param {string} text
 * @param {HTMLElement} button
 */
function copyText(text, button) {
  const area = /** @type {HTMLTextAreaElement} */ (element("textarea", { readonly: "", rows: "5" }, text));
  button.after(area);
  if (copy(area, button)) area.remove();
}

/**
 * Plain http, as on a club's Wi-Fi, has neither a share sheet nor navigator.clipboard.
 * @param {HTMLInputElement | HTMLTextAreaElement} source
 * @param {HTMLElement} button
 */
function copy(source, button) {
  source.select();
  const isCopied = document.execCommand("copy");
  button.textContent = isCopied ? (button.dataset.done ?? "") : words.copyByHand;
  return isCopied;
}
