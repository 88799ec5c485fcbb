// Checks the list again as the organiser changes it, by posting the form as "Check again" would.
import { find } from "../../site/dom.js";

const PAUSE_MS = 250;
const form = /** @type {HTMLFormElement} */ (find("#preview"));
let latest = new AbortController();
let timer = 0;

/** @param {AbortSignal} signal */
async function check(signal) {
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const response = await fetch(form.action, { method: "POST", body, signal });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const [rows, freshRows] = [find("#rows"), find("#rows", fresh)];
  // The summary grows and shrinks above the field that is being typed in, which must stay under the finger.
  const focused = document.activeElement;
  const top = focused?.getBoundingClientRect().top ?? 0;
  for (const part of form.querySelectorAll("[data-follows]")) {
    const replacement = find(`#${part.id}`, fresh);
    if (!part.isEqualNode(replacement)) part.replaceWith(replacement.cloneNode(true));
  }
  if (rows.dataset.roles !== freshRows.dataset.roles) rows.replaceWith(freshRows);
  if (focused?.isConnected && form.contains(focused)) scrollBy(0, focused.getBoundingClientRect().top - top);
}

function forgetTheLastCheck() {
  clearTimeout(timer);
  latest.abort();
  latest = new AbortController();
}

form.addEventListener("submit", forgetTheLastCheck);
form.addEventListener("input", () => {
  forgetTheLastCheck();
  const { signal } = latest;
  /** @param {boolean} hasFailed */
  const finish = (hasFailed) => {
    if (signal.aborted) return;
    find("#unchecked").hidden = !hasFailed;
    form.removeAttribute("aria-busy");
  };
  form.setAttribute("aria-busy", "true");
  timer = window.setTimeout(() => {
    check(signal).then(
      () => finish(false),
      () => finish(true),
    );
  }, PAUSE_MS);
});
