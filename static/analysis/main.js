/** The review page: holds the moment on show, and ties the buttons, the keys and the address to it. */

import { element, find } from "../site/dom.js";
import { load } from "../tables/fair-deal/storage.js";
import { words as tableWords } from "../tables/words.js";
import { followAnalysis } from "./analysis.js";
import { drawBoard } from "./board.js";
import { chart } from "./chart.js";
import { drawContracts, drawSheet, drawTurningPoints } from "./findings.js";
import { drawMistakes, drawSummary } from "./grades.js";
import { addressOf, deals, momentAt, steps } from "./match.js";
import { drawVerdict } from "./verdict.js";

/** @import { Hindsight, Moment } from "./types.js" */

/** Safari refuses an address that changes as fast as a held key repeats. */
const ADDRESS_PAUSE_MS = 350;
const ARROWS = /** @type {Record<string, string>} */ ({ ArrowLeft: "previous", ArrowRight: "next" });

const slider = /** @type {HTMLInputElement} */ (find("#slider"));
const stepButtons = Object.entries(steps).map(([name, step]) => ({ button: find(`[data-step=${name}]`), step }));
const dealButtons = deals.map((_, index) =>
  element("button", { class: "button quiet small", "aria-label": `${tableWords.deal} ${index + 1}` }, `${index + 1}`),
);
/** @type {(Hindsight | null)[]} */
let hindsights = deals.map(() => null);
let moment = momentAt(location.hash) ?? { deal: 0, played: 0 };
let addressTimer = 0;

/** @param {Moment | null} next */
function show(next) {
  if (!next) return;
  const isAnotherDeal = next.deal !== moment.deal;
  moment = next;
  if (isAnotherDeal) drawDeal();
  drawMoment();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", addressOf(moment)), ADDRESS_PAUSE_MS);
}

function drawDeal() {
  for (const [index, button] of dealButtons.entries()) button.ariaPressed = String(index === moment.deal);
  slider.max = String(deals[moment.deal].cards.length);
  drawMistakes(moment.deal, hindsights[moment.deal]);
  drawTurningPoints(moment.deal, hindsights[moment.deal]);
  drawContracts(hindsights[moment.deal]);
}

function drawMoment() {
  const [deal, hindsight, { played }] = [deals[moment.deal], hindsights[moment.deal], moment];
  drawBoard(deal, played, hindsight?.verdicts[played - 1]);
  drawVerdict(deal, played, hindsight);
  if (hindsight && deal.contract && deal.cards.length) {
    const { declarer, bid, trump } = deal.contract;
    find("#chart").replaceChildren(chart(hindsight.makeable[declarer][trump], hindsight.verdicts, bid, played));
  }
  slider.value = String(played);
  // Not `disabled`, which would drop the keyboard's focus.
  for (const { button, step } of stepButtons) button.ariaDisabled = `${addressOf(step(moment)) === addressOf(moment)}`;
}

/** @param {KeyboardEvent} event */
function stepByKey(event) {
  const direction = ARROWS[event.key];
  if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(steps[direction + (event.shiftKey ? "Trick" : "Card")](moment));
}

/** @param {MouseEvent} event */
function jump(event) {
  const link = event.target instanceof Element && event.target.closest("a[data-jump]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(momentAt(link.hash));
  find(".replay").scrollIntoView({ block: "nearest" });
}

for (const { button, step } of stepButtons) button.addEventListener("click", () => show(step(moment)));
for (const [deal, button] of dealButtons.entries()) button.addEventListener("click", () => show({ deal, played: 0 }));
slider.addEventListener("input", () => show({ deal: moment.deal, played: slider.valueAsNumber }));
addEventListener("keydown", stepByKey);
addEventListener("click", jump);
addEventListener("hashchange", () => show(momentAt(location.hash)));

document.body.classList.toggle("four-colours", Boolean(load("settings")?.fourColours));
find("#deals").append(element("span", { "aria-hidden": "true" }, tableWords.deal), ...dealButtons);
drawSheet(hindsights);
drawDeal();
drawMoment();
followAnalysis((found) => {
  const isNewsHere = !hindsights[moment.deal];
  hindsights = found.deals;
  drawSummary(found);
  drawSheet(hindsights);
  if (!isNewsHere) return;
  drawDeal();
  drawMoment();
});
