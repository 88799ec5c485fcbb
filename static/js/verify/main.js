/** The verify page: takes files from the site or from the visitor, has them checked, and shows the report. */

import { element, find } from "../dom.js";
import { archiveViews } from "./archive-view.js";
import { asFile, checkFiles } from "./check.js";
import { MAX_BYTES } from "./checking/reading.js";
import { reservationViews, stepsView } from "./findings-view.js";
import { holding } from "./pieces.js";
import { verdictView } from "./verdict-view.js";
import { fill, words } from "./words.js";

/** @import { GivenFile, Verdict } from "./checking/verifier.js" */

const RECEIPT_PREFIX = "batak:receipt:";

const page = find("#verify");
const status = find("#verify-status");
const report = find("#verify-report");
const chooser = /** @type {HTMLInputElement} */ (find("#verify-files"));
const siteKeys = Array.from(page.querySelectorAll("[data-key]"), (key) => key.getAttribute("data-key") ?? "");

/** @type {GivenFile[]} */
let shown = [];
let running = new AbortController();

chooser.addEventListener("change", () => {
  checkChosen([...(chooser.files ?? [])]);
  chooser.value = "";
});
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  page.classList.add("dragging");
});
document.addEventListener("dragleave", () => page.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  event.preventDefault();
  page.classList.remove("dragging");
  checkChosen([...(event.dataTransfer?.files ?? [])]);
});
if (page.dataset.source) checkSource(page.dataset.source);

/** @param {string} url */
function checkSource(url) {
  run(words.fetching, words.notFetched, async (signal) => {
    const response = await fetch(url, { signal });
    if (!response.ok) return say((await response.json()).message, "notice warn");
    const files = [{ name: url, bytes: new Uint8Array(await response.arrayBuffer()) }];
    show(files, await check(files, signal));
  });
}

/** @param {File[]} chosen */
function checkChosen(chosen) {
  if (!chosen.length) return;
  run(words.working, words.notChecked, async (signal) => {
    const files = await Promise.all(chosen.map(read));
    const verdict = await check(files, signal);
    // Receipts alone say nothing, so they join the archives that are already shown.
    if (verdict.ok && !verdict.archives.length && verdict.receipts.length && shown.length) {
      show([...shown, ...files], await check([...shown, ...files], signal));
    } else show(files, verdict);
    find("h2", report).focus();
  });
}

/**
 * One byte over the limit is enough to refuse a file.
 * @param {File} file
 */
async function read(file) {
  return { name: file.name, bytes: new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer()) };
}

/**
 * A new check ends the one before, so that a slow verdict never replaces a newer one.
 * @param {string} waiting
 * @param {string} failure
 * @param {(signal: AbortSignal) => Promise<void>} work
 */
async function run(waiting, failure, work) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  report.replaceChildren();
  say(waiting, "notice", element("progress", { "aria-label": waiting }));
  try {
    await work(signal);
  } catch (error) {
    if (signal.aborted) return;
    console.error(error);
    say(failure, "notice bad");
  }
}

/**
 * @param {GivenFile[]} files
 * @param {AbortSignal} signal
 */
function check(files, signal) {
  const bar = element("progress", { "aria-label": words.working });
  const count = element("span", { "aria-hidden": "true" });
  say(words.working, "notice", bar, count);
  /** @type {import("./checking/verifier.js").Progress} */
  const progress = (done, total) => {
    Object.assign(bar, { max: total, value: done });
    count.textContent = fill(words.progress, { done, total });
  };
  return checkFiles(files, { kept: keptReceipts(), progress, signal });
}

function keptReceipts() {
  try {
    const receipts = Object.entries(localStorage).filter(([key]) => key.startsWith(RECEIPT_PREFIX));
    return receipts.map(([, text]) => asFile(words.keptReceipt, text));
  } catch {
    // A browser that blocks storage has kept none.
    return [];
  }
}

/**
 * @param {string} text
 * @param {string} className
 * @param {Node[]} more
 */
function say(text, className, ...more) {
  status.replaceChildren(element("p", { class: className }, text, ...more));
}

/**
 * @param {GivenFile[]} files
 * @param {Verdict} verdict
 */
function show(files, verdict) {
  shown = verdict.archives.length ? files : [];
  status.replaceChildren();
  report.replaceChildren();
  if (verdict.step !== "format") {
    const findings = element("div", { class: "findings" }, stepsView(verdict), ...reservationViews(verdict));
    holding(report, [findings, ...archiveViews(verdict, page.dataset.match)]);
  }
  report.prepend(verdictView(verdict, siteKeys, report.querySelector("#fault-place") !== null));
}
