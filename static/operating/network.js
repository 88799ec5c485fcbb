// Keeps the hall's address, and whether a phone has got through, true on a page that stays open.
import { find } from "../site/dom.js";
import { showTimesInViewersZone } from "../site/times.js";

const EVERY_MS = 3000;
const panel = find("#network");
let shown = "";

async function look() {
  const answer = await fetch(String(panel.dataset.from), { redirect: "manual" }).catch(() => null);
  find("#no-answer").hidden = answer !== null && answer.status < 500;
  if (answer?.ok) {
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").body;
    if (fresh.textContent !== shown) {
      shown = fresh.textContent ?? "";
      showTimesInViewersZone(fresh);
      panel.replaceChildren(...fresh.childNodes);
    }
  }
  setTimeout(look, EVERY_MS);
}

setTimeout(look, EVERY_MS);
