// Brings a part of a page up to date in place, so that what the reader is pressing, typing or reading stays.
import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";

// These differ in every drawing of a form. See league/core/idempotency.py.
const STAMPS = /(csrf_token|drawn_as)$/;

/**
 * @param {HTMLElement} part
 * @param {HTMLElement} fresh
 * @param {EventTarget | null} formOnItsWay keeps its stamps, so that a second tap on it is still the same request
 */
export function redraw(part, fresh, formOnItsWay) {
  nameControls(part);
  nameControls(fresh);
  const focused = document.activeElement;
  Idiomorph.morph(part, fresh, {
    callbacks: {
      beforeNodeMorphed: (node, news) =>
        !(node === formOnItsWay || isRefusedForm(node) || isEdited(node) || node.isEqualNode(news)),
      beforeAttributeUpdated: (name, element) =>
        !(name === "open" || (name === "hidden" && element.matches("[data-when]"))),
    },
  });
  // An element that was moved has lost the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/**
 * Names each form and link for what it does. Otherwise the one under a finger or the focus could become another.
 * @param {HTMLElement} part
 */
function nameControls(part) {
  const seen = new Map();
  for (const control of part.querySelectorAll("form, a[href]")) {
    const given = control.getAttribute("id");
    if (given && !given.startsWith(`${part.id}:`)) continue;
    const fields = [...control.querySelectorAll("input")]
      .filter(({ type, name }) => type === "hidden" && !STAMPS.test(name))
      .map(({ name, value }) => `${name}=${value}`);
    const purpose = encodeURI([control.getAttribute("action") ?? control.getAttribute("href"), ...fields].join("&"));
    seen.set(purpose, (seen.get(purpose) ?? 0) + 1);
    control.setAttribute("id", `${part.id}:${purpose}:${seen.get(purpose)}`);
  }
}

/**
 * The page fetched again has neither the refusal nor what was typed.
 * @param {Node} node
 */
function isRefusedForm(node) {
  return node instanceof HTMLFormElement && node.querySelector("[role=alert]") !== null;
}

/** @param {Node} node */
export function isEdited(node) {
  if (node instanceof HTMLSelectElement) {
    const drawn = [...node.options].findIndex((option) => option.defaultSelected);
    return node.selectedIndex > 0 || drawn > 0 ? node.selectedIndex !== drawn : false;
  }
  if (node instanceof HTMLInputElement && ["checkbox", "radio"].includes(node.type))
    return node.checked !== node.defaultChecked;
  return (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) && node.value !== node.defaultValue;
}
