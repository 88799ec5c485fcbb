// Keeps the card of what is next true. The socket says only that it has changed; the card itself is fetched.
import { element } from "../site/dom.js";
import { inPageLanguage } from "../site/language.js";
import { showTimesInViewersZone } from "../site/times.js";
import { allowChime, chime } from "./chime.js";

/** @import { Socket } from "../vendor/socket.io/socket.io.esm.min.js" */

const TICK_MS = 5000;
const ANSWER_MS = 8000;
const SETTLING_MS = 700; // a tap this soon after a change was meant for what was there before
const RINGS_AGAIN_MS = 30_000;
const CALL = "[data-kind=table_open], [data-kind=playing]"; // it rings until it is followed
const words = inPageLanguage(
  { offline: "No connection. This may be out of date; trying again…" },
  { offline: "Bağlantı yok. Buradaki bilgi eski olabilir; yeniden deneniyor…" },
);

const slots = [...document.querySelectorAll("[data-next]")].filter((slot) => slot instanceof HTMLElement);
const overlay = element("div", { class: "next-slot next-over", "aria-live": "polite" });
/** @type {Set<Element>} */
const inSight = new Set(slots.filter((slot) => slot.matches(".next-dock")));
let card = slots[0]?.querySelector(".next-card") ?? null;
const heard = new Set(keysThatRing());
let asked = 0;
let hasFailed = false;
let dueAt = nextDue();
let rangAt = Date.now();
let uncover = () => {};

function keysThatRing() {
  return [...(card?.querySelectorAll("[data-rings]") ?? [])].map((step) => step.getAttribute("data-rings"));
}

function nextDue() {
  return Date.now() + Number(card?.getAttribute("data-stands-ms") ?? Number.POSITIVE_INFINITY);
}

/**
 * @param {HTMLElement} slot
 * @param {Element | null} wanted
 */
function fill(slot, wanted) {
  const step = wanted?.getAttribute("data-main");
  if (step) slot.dataset.step = step;
  else delete slot.dataset.step;
  const shown = slot.firstElementChild;
  if (
    shown?.textContent === wanted?.textContent &&
    shown?.getAttribute("data-keys") === wanted?.getAttribute("data-keys")
  )
    return;
  const wasUnfolded = slot.querySelector("details")?.open;
  slot.replaceChildren(...(wanted ? [wanted.cloneNode(true)] : []));
  if (wasUnfolded) slot.querySelector("details")?.setAttribute("open", "");
  holdTaps(slot);
}

/** @param {HTMLElement} slot */
function holdTaps(slot) {
  const shown = slot.firstElementChild;
  shown?.classList.add("settling");
  setTimeout(() => shown?.classList.remove("settling"), SETTLING_MS);
}

/** What cannot wait goes over the page whenever no slot is in sight. */
function draw() {
  const isOver = !inSight.size && Boolean(card?.hasAttribute("data-interrupts"));
  for (const slot of slots) fill(slot, card?.children.length ? card : null);
  fill(overlay, isOver ? card : null);
}

/** Never for a card that cannot be seen, as in the middle of a match. */
function ring() {
  if (!inSight.size && !overlay.firstChild) return;
  rangAt = Date.now();
  chime();
}

async function refresh() {
  const turn = ++asked;
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ANSWER_MS);
  const html = await fetch(String(slots[0].dataset.next), { signal: patience.signal })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (turn !== asked) return;
  if (html === null && !hasFailed && card?.children.length)
    card.prepend(element("p", { class: "next-offline" }, words.offline));
  hasFailed = html === null;
  if (html !== null) {
    card = new DOMParser().parseFromString(html, "text/html").querySelector(".next-card");
    document.documentElement.dataset.zone ??= card?.getAttribute("data-zone") ?? "";
    if (card) showTimesInViewersZone(card);
    dueAt = nextDue();
  }
  draw();
  const unheard = keysThatRing().filter((key) => !heard.has(key));
  for (const key of unheard) heard.add(key);
  if (!unheard.length) return;
  ring();
  if (card?.hasAttribute("data-interrupts") && card.querySelector(CALL)) uncover();
}

/** @param {HTMLElement} slot */
function listenTo(slot) {
  slot.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement)) return;
    holdTaps(slot); // so a double tap posts once
    if (!form.matches(".next-dismiss")) return;
    event.preventDefault();
    fetch(form.action, { method: "POST", body: new FormData(form), redirect: "manual" }).then(refresh, refresh);
  });
}

/**
 * @param {Socket} socket
 * @param {() => void} closeWhatCovers run at a call to a table, on a page that has dialogs
 */
export function followNext(socket, closeWhatCovers = uncover) {
  if (!slots.length) return;
  uncover = closeWhatCovers;
  document.body.append(overlay);
  const sight = new IntersectionObserver(
    (changes) => {
      for (const { target, intersectionRatio } of changes)
        if (intersectionRatio >= 0.5) inSight.add(target);
        else inSight.delete(target);
      draw();
    },
    { threshold: 0.5 },
  );
  for (const slot of slots) if (!inSight.has(slot)) sight.observe(slot);
  for (const slot of [...slots, overlay]) listenTo(slot);
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowChime);

  let isFollowing = false;
  let seatHeld = "";
  const holdSeat = () => {
    const table = card?.querySelector("[data-waits-at]")?.getAttribute("data-waits-at");
    if (!table || !isFollowing || seatHeld === socket.id + table) return;
    seatHeld = socket.id + table;
    socket.emit("lobby_follow", { table });
  };
  const follow = () =>
    socket.emit("next_follow", {}, (/** @type {{ok: boolean}} */ { ok }) => {
      isFollowing = ok;
      holdSeat();
    });
  socket.on("connect", follow);
  socket.on("disconnect", () => {
    isFollowing = false;
  });
  socket.on("next", (/** @type {{within_ms: number}} */ { within_ms }) =>
    setTimeout(() => refresh().then(holdSeat), Math.random() * within_ms),
  );
  if (socket.connected) follow();

  // A phone that wakes may hold a dead socket for a while yet, so it asks for itself.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("online", refresh);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  let ticks = 0;
  setInterval(() => {
    const isDeaf = !isFollowing && ++ticks % 3 === 0;
    if (isDeaf && socket.connected) follow();
    if (isDeaf || hasFailed || Date.now() > dueAt) refresh();
    if (card?.querySelector(CALL) && !document.hidden && !hasFailed && Date.now() - rangAt > RINGS_AGAIN_MS) ring();
  }, TICK_MS);
}
