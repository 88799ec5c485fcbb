/** Serves the button of templates/verify/parts.html. A live page replaces it, so the document listens. */

import { find } from "../site/dom.js";
import { saveEvidence } from "./evidence.js";

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-saves]");
  if (!(button instanceof HTMLButtonElement) || button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await saveEvidence(button.dataset, find("#saved"));
  } finally {
    button.ariaBusy = null;
  }
});
