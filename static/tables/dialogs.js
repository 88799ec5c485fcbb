/** One dialog at a time, which keeps the keyboard's focus. Safari has no `<dialog>` before iOS 15.4. */

import { update } from "./state.js";

const FOCUSABLE = ":is(a, button, input, [tabindex]):not([hidden], [hidden] *, :disabled)";

/** @type {{dialog: HTMLElement, opener: Element | null} | null} */
let shown = null;

export const openDialog = () => shown?.dialog ?? null;

/** @param {HTMLElement} dialog */
const stopsIn = (dialog) => /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(FOCUSABLE)]);

/** @param {HTMLElement} dialog hears the event `opened` */
export function showDialog(dialog) {
  shown = { dialog, opener: document.activeElement };
  dialog.hidden = false;
  dialog.dispatchEvent(new Event("opened"));
  stopsIn(dialog)[0]?.focus();
  update();
}

export function closeDialog() {
  if (!shown) return;
  shown.dialog.hidden = true;
  if (shown.opener instanceof HTMLElement) shown.opener.focus();
  shown = null;
}

export function listenToDialogs() {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") closeDialog();
    if (event.key !== "Tab" || !shown) return;
    event.preventDefault();
    const stops = stopsIn(shown.dialog);
    const place = stops.findIndex((stop) => stop.matches(":focus"));
    stops[((event.shiftKey ? Math.max(place, 0) - 1 : place + 1) + stops.length) % stops.length]?.focus();
  });
}
