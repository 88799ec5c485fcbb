// Keeps the parts of a page marked `data-live="TOURNAMENT_ID …"` up to date, by fetching the page again.
// A page with news of another kind marks its parts `data-live=""`, listens on `socket` and calls `refresh`.
import { io } from "../vendor/socket.io/socket.io.esm.min.js";
import { find } from "./dom.js";
import { showTimesInViewersZone } from "./times.js";

const PAUSE_MS = 700;
const TICK_MS = 2000;
const NEVER_WAITS = "#desk, #tv";
const PLACE_IN_THE_CROWD = Math.random();
const MODULES = "script[type=module]";
const TOKEN = 'input[name="csrf_token"]';
export const socket = io({ transports: ["websocket", "polling"], tryAllTransports: true });
let isRefreshing = false;
let isStale = false;
let isLeaving = false;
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
    await fetchAndSwap().catch(() => {}); // offline: reconnecting refreshes again
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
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

async function fetchAndSwap() {
  const response = await fetch(location.href);
  if (!response.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  showTimesInViewersZone(fresh);
  const parts = liveParts(document);
  if (parts.some((part) => !fresh.getElementById(part.id))) {
    // The page has become another kind, as when a tournament starts.
    if (isLeaving || isBeingTypedIn(document.body)) return;
    if (response.redirected || document.querySelectorAll(MODULES).length > 1) location.reload();
    else become(fresh);
    return;
  }
  for (const part of parts) {
    const replacement = fresh.getElementById(part.id);
    if (replacement && !isBeingTypedIn(part)) swap(part, replacement);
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

/** @param {HTMLElement} part */
function isBeingTypedIn(part) {
  return [...part.querySelectorAll("input")].some(
    (input) => !input.readOnly && (input === document.activeElement || input.value !== input.defaultValue),
  );
}

/**
 * Keeps what the reader has opened, scrolled and focused.
 * @param {HTMLElement} part
 * @param {HTMLElement} replacement
 */
function swap(part, replacement) {
  // A form's token is stamped with the time, which is no news.
  const token = part.querySelector(TOKEN)?.getAttribute("value");
  if (token) for (const input of replacement.querySelectorAll(TOKEN)) input.setAttribute("value", token);
  if (part.isEqualNode(replacement)) return;
  const focused = part.contains(document.activeElement) ? document.activeElement?.id : undefined;
  const scrolled = [...part.querySelectorAll(".scroll, .tabs")].map((box) => box.scrollLeft);
  const opened = [...part.querySelectorAll("details[id][open]")].map((details) => details.id);
  part.replaceWith(replacement);
  for (const [index, box] of [...replacement.querySelectorAll(".scroll, .tabs")].entries())
    box.scrollLeft = scrolled[index] ?? 0;
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

// A reload would cancel the navigation of the very form that made the change.
addEventListener("submit", (event) => {
  isLeaving = !event.defaultPrevented;
});
addEventListener("pageshow", () => {
  isLeaving = false;
});
socket.on("connect", () => follow().catch(() => {}));
socket.on("tournament", refreshInTurn);
// The desk shows clocks and who is online, which change without the tournament changing.
if (document.querySelector("[data-ticking]")) setInterval(() => document.hidden || refresh(), TICK_MS);
