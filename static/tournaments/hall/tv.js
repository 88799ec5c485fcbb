// Shows the slides in turn. The server draws them, and site/live.js redraws them when the tournament changes.
import { find } from "../../site/dom.js";
import { refresh } from "../../site/live.js";
import { keepScreenOn } from "../../site/wake-lock.js";
import { showCountdowns } from "./countdown.js";

const SLIDE_MS = 10_000;
const TICK_MS = 250;
const RECHECK_MS = 20_000;
const AWAKE_MS = 4_000;

let slideNumber = 0;
let shownAt = Date.now();
let touchedAt = Date.now();
let isHeld = false;
let serverAhead = 0; // a TV's own clock is often wrong

function draw() {
  const screen = find("#tv");
  showCountdowns(screen, Date.now() + serverAhead);
  const slides = [...screen.querySelectorAll(".slide")];
  const running = slides.filter((each) => !each.matches(".waiting") || each.querySelector("p:not([hidden])"));
  slideNumber = (slideNumber + running.length) % running.length || 0;
  for (const slide of slides) slide.classList.toggle("shown", slide === running[slideNumber]);
  document.body.classList.toggle("awake", Date.now() - touchedAt < AWAKE_MS);
}

/** @param {number} step */
function turn(step) {
  slideNumber += step;
  shownAt = Date.now();
  draw();
}

function takeNewScreen() {
  serverAhead = Date.parse(find("#tv").dataset.now ?? "") - Date.now();
  draw();
}

/** Sitting down ends a countdown, but is no change to the tournament, so nobody tells us. */
function recheck() {
  if (document.querySelector("#tv .countdown")) refresh();
}

find("#previous").addEventListener("click", () => turn(-1));
find("#next").addEventListener("click", () => turn(1));
find("#hold").addEventListener("click", () => {
  isHeld = !isHeld;
  find("#hold").setAttribute("aria-pressed", String(isHeld));
});
find("#auto-lock").hidden = keepScreenOn();
find("#full-screen").hidden = !document.fullscreenEnabled;
find("#full-screen").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
document.addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
});
for (const touch of ["pointermove", "pointerdown"])
  document.addEventListener(touch, () => {
    touchedAt = Date.now();
  });

new MutationObserver(takeNewScreen).observe(find("#tv"), { attributeFilter: ["data-now"] });
setInterval(() => (!isHeld && Date.now() - shownAt >= SLIDE_MS ? turn(1) : draw()), TICK_MS);
setInterval(recheck, RECHECK_MS);
takeNewScreen();
