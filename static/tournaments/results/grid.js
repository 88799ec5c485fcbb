// The grid's keys, and saving a row without leaving the page. The server judges and draws every row.
import { element, find } from "../../site/dom.js";

const ROW = ".slip-row";
const FIELD = "input:not([type=hidden])";
const PATIENCE_MS = 20_000;
let lastSave = Promise.resolve();

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
function inputs(within, selector = FIELD) {
  return [...within.querySelectorAll(selector)].filter((input) => input instanceof HTMLInputElement);
}

function rows() {
  return [...document.querySelectorAll(ROW)].filter((row) => row.querySelector(FIELD));
}

/** @param {Element} row */
function isEdited(row) {
  return inputs(row).some((input) => input.value !== input.defaultValue || input.checked !== input.defaultChecked);
}

/** @param {Element} row */
function isUnsaved(row) {
  return isEdited(row) || row.matches(".unsaved");
}

/** @param {HTMLInputElement | undefined} input */
function enter(input) {
  input?.focus();
  input?.select();
}

/**
 * Goes to the next row that needs typing, round the end if need be.
 * @param {Element} row
 */
function moveOnFrom(row) {
  const all = rows();
  const place = all.indexOf(row);
  const next = [...all.slice(place + 1), ...all.slice(0, place)].find((each) =>
    each.matches(":is(.missing, .unsaved):not(.saving)"),
  );
  if (next) enter(inputs(next)[0]);
  return next !== undefined;
}

/** @param {Element} row */
function fieldsOf(row) {
  const sent = inputs(row, "input").filter((input) => input.type !== "checkbox" || input.checked);
  return sent.map((input) => [input.name, input.value]);
}

/** @param {Element} row */
function save(row) {
  if (row.matches(".saving") || !isUnsaved(row)) return;
  row.classList.add("saving");
  row.removeAttribute("data-live");
  for (const input of inputs(row)) input.readOnly = true;
  say(row, find("#grid").dataset.saving);
  lastSave = lastSave.then(() => send(row)).catch(() => giveBack(row));
}

/**
 * @param {Element} row
 * @param {string | undefined} text
 */
function say(row, text = "") {
  row.querySelector(".sending")?.remove();
  find(".slip-state", row).prepend(element("p", { class: "sending" }, text));
  echo(row);
}

/** @param {Element} row */
function echo(row) {
  const table = find(".slip-table", row).getAttribute("aria-label");
  find("#slip-echo").textContent = `${table} · ${row.querySelector(".slip-state p")?.textContent?.trim() ?? ""}`;
}

/** @param {Element} row */
function giveBack(row) {
  row.classList.replace("saving", "unsaved");
  for (const input of inputs(row)) input.readOnly = false;
  say(row, find("#grid").dataset.failed);
}

/** @param {Element} row */
async function send(row) {
  const token = inputs(document, "#grid [name=csrf_token]")[0].value;
  // Each sending is a form drawn afresh: the same result twice changes nothing anyway.
  const body = new URLSearchParams([["csrf_token", token], ["drawn_as", String(Math.random())], ...fieldsOf(row)]);
  const page = await fetchPage({ method: "POST", body });
  const fresh = redraw(row, page);
  echo(fresh);
  find("#round-check").replaceWith(find("#round-check", page));
  if (!fresh.contains(document.activeElement)) return;
  if (fresh.matches(".unsaved")) enter(inputs(fresh)[2] ?? inputs(fresh)[0]);
  else if (!moveOnFrom(fresh)) find("#round-check").focus();
}

/** @param {RequestInit} request */
async function fetchPage(request = {}) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(location.href, { ...request, signal: patience.signal });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * Throws if the answer is another page, such as the one for signing in.
 * @param {Element} row
 * @param {Document} page
 */
function redraw(row, page) {
  const fresh = find(`#${CSS.escape(row.id)}`, page);
  const hadFocus = row.contains(document.activeElement);
  row.classList.add("saving"); // losing the focus must not send it
  row.replaceWith(fresh);
  if (hadFocus) enter(inputs(fresh)[0]);
  return fresh;
}

/** @param {Element} row */
function discard(row) {
  if (row.matches(".saving")) return;
  for (const input of inputs(row)) input.value = input.defaultValue;
  if (row.hasAttribute("data-live")) return;
  fetchPage()
    .then((page) => isEdited(row) || row.contains(document.activeElement) || redraw(row, page))
    .catch(() => {}); // offline: it stays marked
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const input = event.target;
  const row = input instanceof HTMLInputElement && input.closest(ROW);
  if (!row || event.isComposing) return;
  const fields = inputs(row);
  const place = fields.indexOf(input);
  if (event.key === "Enter") {
    if (place + 1 < fields.length) enter(fields[place + 1]);
    else {
      // A new slip is not waited for. A correction or an answer is, as more may be asked.
      const waits = isUnsaved(row) && !row.matches(".missing");
      save(row);
      if (!(waits || moveOnFrom(row) || row.matches(".saving"))) find("#round-check").focus();
    }
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    const neighbour = rows()[rows().indexOf(row) + (event.key === "ArrowDown" ? 1 : -1)];
    if (neighbour) enter(inputs(neighbour)[Math.min(place, 1)]);
  } else if (event.key === "Escape") {
    discard(row);
    enter(inputs(document, "#go-to-table")[0]);
  } else return;
  event.preventDefault();
}

/** @param {FocusEvent} event */
function saveOnLeaving(event) {
  const row = event.target instanceof Element && event.target.closest(ROW);
  const isLeaving = row && event.relatedTarget instanceof Element && !row.contains(event.relatedTarget);
  if (isLeaving && isEdited(row) && inputs(row, ".total").every((input) => input.value.trim())) save(row);
}

/**
 * A row that is typed in takes no more news, so that it still tells the server which result the typist saw.
 * @param {Event} event
 */
function stopNews(event) {
  if (event.target instanceof Element) event.target.closest(ROW)?.removeAttribute("data-live");
}

/** @param {HTMLInputElement} box */
function goToTable(box) {
  const row = rows().find((each) => each.getAttribute("data-table") === box.value.trim());
  if (row) {
    box.value = "";
    enter(inputs(row)[0]);
  } else {
    find("#slip-echo").textContent = box.dataset.unknown ?? "";
    box.select();
  }
}

/** @param {HTMLElement} grid */
function start(grid) {
  const [box] = inputs(document, "#go-to-table");
  find("#slip-keys").hidden = false;
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or it would reach the row's box, and send the whole form
    goToTable(box);
  });
  grid.addEventListener("keydown", onKey);
  grid.addEventListener("input", stopNews);
  grid.addEventListener("focusout", saveOnLeaving);
  grid.addEventListener("submit", (event) => {
    event.preventDefault();
    for (const row of rows()) save(row);
  });
  addEventListener("beforeunload", (event) => {
    if (!rows().some(isUnsaved)) return;
    event.preventDefault();
    event.returnValue = "unsaved"; // what older browsers go by
  });
  enter(inputs(grid, ":is(.missing, .unsaved) .total")[0]);
}

const grid = document.getElementById("grid");
if (grid) start(grid);
