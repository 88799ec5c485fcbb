// Keeps the parts of a page marked `data-live="TOURNAMENT_ID …"` up to date, by fetching the page again.
// A page with news of another kind marks its parts `data-live=""`, listens on `socket` and calls `refresh`.
import { io } from "../vendor/socket.io/socket.io.esm.min.js";
import { find } from "./dom.js";
import { isEdited, redraw } from "./redraw.js";
import { showTimesInViewersZone } from "./times.js";

const PAUSE_MS = 700;
const TICK_MS = 2000;
const NEVER_WAITS = "#desk, #tv";
const PLACE_IN_THE_CROWD = Math.random();
const MODULES = "script[type=module]";
const LONGEST_PRESS_MS = 3000;
const CLICK_FOLLOWS_MS = 150;
const SECOND_TAP_MS = 2000;
export const socket = io({ transports: ["websocket", "polling"], tryAllTransports: true });
let isRefreshing = false;
let isStale = false;
/** @type {EventTarget | null} */
let formOnItsWay = null;
let pressedUntil = 0;
let sentAt = 0;
let pagePath = location.pathname;
let isWaitingItsTurn = false;

/** @param {ParentNode} root */
function liveParts(root) {
  return [...root.querySelectorAll("[data-live]")].filter((part) => part instanceof HTMLElement);
}

async function follow() {
  const ids = new Set(liveParts(document).flatMap((part) => part.dataset.live?.split(" ").filter(Boolean) ?? []));
  const acks = await Promise.all([...ids].map((tournament) => socket.emitWithAck("follow", { tournament })));
  // Something may have changed before the socket was listening.
  const shown = document.querySelector("[data-revision]")?.getAttribute("data-revision");
  if (acks.some((ack) => String(ack.revision) !== shown)) refresh();
}

export async function refresh() {
  isStale = true;
  if (isRefreshing) return;
  isRefreshing = true;
  while (isStale) {
    isStale = false;
    await fetchAndRedraw().catch(() => {}); // offline: reconnecting refreshes again
    await rest(PAUSE_MS);
  }
  isRefreshing = false;
}

/**
 * Each page of a crowd has its own moment in every stretch of `within_ms`, however quickly the results come.
 * @param {{within_ms: number}} news
 */
function refreshInTurn({ within_ms }) {
  if (isWaitingItsTurn) return;
  isWaitingItsTurn = true;
  const takeTurn = () => {
    isWaitingItsTurn = false;
    refresh();
  };
  const stretch = document.querySelector(NEVER_WAITS) ? 0 : within_ms;
  setTimeout(takeTurn, stretch && stretch - ((Date.now() + PLACE_IN_THE_CROWD * stretch) % stretch));
}

/** @param {number} ms */
function rest(ms) {
  return new Promise((resume) => setTimeout(resume, ms));
}

/**
 * A refused form leaves the browser at the form's address, which takes only posts and lies under its page's.
 * @returns {Promise<Response>}
 */
async function fetchPage() {
  const response = await fetch(pagePath + location.search);
  if (response.status !== 405 || pagePath.lastIndexOf("/") === 0) return response;
  pagePath = pagePath.slice(0, pagePath.lastIndexOf("/"));
  return fetchPage();
}

async function fetchAndRedraw() {
  const response = await fetchPage();
  if (!response.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  showTimesInViewersZone(fresh);
  // Nothing moves under a finger.
  while (Date.now() < Math.max(pressedUntil, sentAt + SECOND_TAP_MS)) await rest(CLICK_FOLLOWS_MS);
  const parts = liveParts(document);
  if (parts.some((part) => !fresh.getElementById(part.id))) {
    // The page has become another kind, as when a tournament starts. Loading it would cancel a form on its way.
    if (formOnItsWay || isBeingTypedIn()) return;
    if (response.redirected || pagePath !== location.pathname || document.querySelectorAll(MODULES).length > 1)
      location.replace(response.url); // a reload would post a refused form again
    else become(fresh);
    return;
  }
  for (const part of parts) {
    const news = fresh.getElementById(part.id);
    if (news) redraw(part, news, formOnItsWay);
  }
}

/**
 * For a page that has no module but the site's. After a reload, a phone would make no sound until it was touched again.
 * @param {Document} fresh
 */
function become(fresh) {
  const linked = [...document.querySelectorAll("link")].map((link) => link.getAttribute("href"));
  for (const link of fresh.querySelectorAll("link"))
    if (!linked.includes(link.getAttribute("href"))) document.head.append(link);
  const modules = [...fresh.querySelectorAll(MODULES)].map((script) => String(script.getAttribute("src")));
  find("main").replaceWith(find("main", fresh));
  for (const source of modules) import(source);
  document.title = fresh.title;
  scrollTo(0, 0);
}

function isBeingTypedIn() {
  return [...document.querySelectorAll("input")].some(
    (input) => !input.readOnly && (input === document.activeElement || isEdited(input)),
  );
}

addEventListener("pointerdown", () => {
  pressedUntil = Date.now() + LONGEST_PRESS_MS;
});
for (const release of ["pointerup", "pointercancel"])
  addEventListener(release, () => {
    pressedUntil = Date.now() + CLICK_FOLLOWS_MS;
  });
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  formOnItsWay = event.target;
  sentAt = Date.now();
});
// After Back, the form that was sent needs fresh stamps, or pressing it again would do nothing.
addEventListener("pageshow", ({ persisted }) => {
  formOnItsWay = null;
  if (persisted && liveParts(document).length) refresh();
});
socket.on("connect", () => follow().catch(() => {}));
socket.on("tournament", refreshInTurn);
// The desk shows clocks and who is online, which change without the tournament changing.
if (document.querySelector("[data-ticking]")) setInterval(() => document.hidden || refresh(), TICK_MS);
