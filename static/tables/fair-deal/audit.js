/** When the match has ended: fetches its archive, keeps it, and holds it to the receipt. Loaded only then. */

import "../../verify/save-button.js";
import { find } from "../../site/dom.js";
import { asFile, checkFiles } from "../../verify/check.js";
import { fetchFile, Refused } from "../../verify/fetching.js";
import { askToKeepForGood, keepArchives, keptArchives } from "../../verify/kept.js";
import { offlineVerifier } from "../../verify/offline-copy.js";
import { words } from "../../verify/words.js";
import { drawVerdict, drawWait } from "./audit-view.js";
import { auditWords } from "./audit-words.js";
import { receiptOf } from "./receipt.js";
import { isStored } from "./storage.js";

/** @import { View } from "../types.js" */

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 20_000;
const NOT_YET = 409;

/** @param {View} view the first that showed the result */
export async function audit(view) {
  drawWait("checking", auditWords.checking);
  if (receiptOf(view.match)) {
    askToKeepForGood();
    offlineVerifier();
  }
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(1.5 * wait, LONGEST_WAIT_MS)) {
    try {
      return await check(view);
    } catch (error) {
      if (error instanceof Refused && error.status === NOT_YET)
        drawWait("waiting", auditWords.notYet, auditWords.notYetBecause);
      else drawWait("waiting", auditWords.notFetched, auditWords.willRetry);
    }
    await pause(wait);
  }
}

/**
 * An archive kept from an earlier visit is checked beside the new one, so that a bad one cannot be taken back.
 * @param {View} view
 */
async function check(view) {
  const fresh = await fetchFile(find("#audit").dataset.archive ?? "");
  const receipt = receiptOf(view.match);
  const earlier = (await keptArchives()).filter(({ matches }) => matches.some(({ id }) => id === view.match));
  const [own, rounds] = [false, true].map((isRound) =>
    earlier.filter(({ chain }) => Boolean(chain) === isRound).map((archive) => asFile(words.keptArchive, archive)),
  );
  const files = [fresh, ...own, ...(receipt ? [asFile(words.keptReceipt, receipt)] : [])];
  const verdict = await checkFiles(files, { kept: rounds });
  const archives = verdict.archives.map(({ body }) => body);
  const isKept = !receipt || ((await keepArchives(archives)) && isStored(`receipt:${view.match}`));
  drawVerdict({ view, verdict, receipt, isKept });
}

/**
 * Ends early when the player looks again.
 * @param {number} ms
 */
function pause(ms) {
  const over = new AbortController();
  return new Promise((resume) => {
    setTimeout(resume, ms);
    document.addEventListener("visibilitychange", resume, { signal: over.signal });
  }).finally(() => over.abort());
}
