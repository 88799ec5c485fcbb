import { fingerprint } from "../../engine/signing.js";
import { element } from "../../site/dom.js";
import { knownKeys, trustKey } from "../known-keys.js";
import { fill, words } from "../words.js";

/**
 * The warning of a changed key, which comes back until the new one is accepted.
 * @param {string} key
 * @param {() => void} redraw
 */
export function keyNotice(key, redraw) {
  const unbroken = (/** @type {string} */ each) => fingerprint(each).replaceAll(" ", "\u00a0");
  const text = fill(words.keyChanged, { before: unbroken(knownKeys().slice(-1)[0] ?? ""), now: unbroken(key) });
  const button = element("button", { type: "button", class: "button quiet" }, words.trustKey);
  button.addEventListener("click", () => {
    trustKey(key);
    redraw();
  });
  return element("div", { class: "key-notice" }, element("p", {}, text), button);
}
