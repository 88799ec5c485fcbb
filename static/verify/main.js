/** The site's verify page: it adds the site's archives and keys, and what this browser kept, to the report. */

import { find } from "../site/dom.js";
import { fetchChain, fetchFile, Refused } from "./fetching.js";
import { forgetEndedMatches, keepArchives, keptArchives, keptFiles, keptReceipts } from "./kept.js";
import { meetKey } from "./known-keys.js";
import { offlineVerifier } from "./offline-copy.js";
import { Report } from "./report.js";
import { saveFiles } from "./saving.js";
import { keyNotice } from "./views/key-notice.js";
import { fill, words } from "./words.js";

const { source, index, key: siteKey = "" } = find("#verify").dataset;
const listedKeys = Array.from(document.querySelectorAll(".site-key"), (key) => key.getAttribute("data-key"));
const report = new Report({ standingOf, kept: keptFiles });

/** @param {string} key */
function standingOf(key) {
  if (key === siteKey) return meetKey(key) ? "own" : "changed";
  return listedKeys.includes(key) ? "earlier" : "other";
}

function drawKeyNotice() {
  find("#verify-key").replaceChildren(...(meetKey(siteKey) ? [] : [keyNotice(siteKey, drawKeyNotice)]));
  report.redrawVerdict();
}

async function drawKept() {
  const counts = { receipts: keptReceipts().length, archives: (await keptArchives()).length };
  find("#kept").hidden = !counts.receipts && !counts.archives;
  find("#kept-counts").textContent = fill(words.kept, counts);
}

/** @param {AbortSignal} signal */
async function checkTheSites(signal) {
  try {
    const files = index ? await fetchChain(index, { signal }) : [await fetchFile(source ?? "", { signal })];
    if (!files.length) return report.say(words.noArchivesYet, "notice warn");
    const verdict = await report.check(files, signal);
    // A player's own rounds are kept, so that the site cannot tell them differently later.
    if (verdict.receipts.length) await keepArchives(verdict.archives.map(({ body }) => body)).then(drawKept);
    if (!signal.aborted) report.show(files, verdict);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    report.say(error.message, "notice warn");
  }
}

find("#save-kept").addEventListener("click", async () => {
  saveFiles("batak", await keptArchives(), keptReceipts(), await offlineVerifier());
});
find("#forget-kept").addEventListener("click", () => {
  if (confirm(words.confirmForgetting)) forgetEndedMatches().then(drawKept);
});
drawKeyNotice();
drawKept();
if (source || index) report.run(words.fetching, words.notFetched, checkTheSites);
