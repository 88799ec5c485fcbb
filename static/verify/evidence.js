/** The one tap that takes an event home: its archives, and this browser's receipts from it. */

import { load } from "../tables/fair-deal/storage.js";
import { fetchChain, textOf, untilSilence } from "./fetching.js";
import { keptArchives, keptReceipts } from "./kept.js";
import { offlineVerifier } from "./offline-copy.js";
import { saveFiles } from "./saving.js";
import { fill, words } from "./words.js";

/** @import { Archive } from "./checking/format.js" */

/**
 * @param {DOMStringMap} subject a tournament's id as `event`, with the address of its `index`; or else one `match`
 * @param {HTMLElement} status
 */
export async function saveEvidence({ event, index, match }, status) {
  status.textContent = words.saving;
  const [fetched, verifier] = await Promise.all([
    index ? fetchArchives(index).catch(() => null) : [],
    offlineVerifier(),
  ]);
  const matches = new Set([match, ...(fetched ?? []).flatMap(matchesIn)]);
  // The notes find a match that the round's archive does not have yet, or leaves out.
  const receipts = keptReceipts().filter(
    (receipt) => matches.has(receipt.match) || (event && load(`notes:${receipt.match}`)?.event === event),
  );
  const own = new Set([match, ...receipts.map((receipt) => receipt.match)]);
  const kept = (await keptArchives()).filter((archive) =>
    archive.chain ? archive.chain.tournament === event : matchesIn(archive).some((id) => own.has(id)),
  );
  const fresh = new Set(fetched?.map(({ signature }) => signature));
  const archives = [...(fetched ?? []), ...kept.filter(({ signature }) => !fresh.has(signature))];
  if (!archives.length && !receipts.length) {
    status.textContent = fetched ? words.nothingToSave : words.nothingKept;
    return;
  }
  const count = saveFiles(`batak-${event ?? match}`, archives, receipts, verifier);
  const remarks = [
    fill(words.saved, { archives: archives.length, receipts: receipts.length }),
    verifier ? words.checksItself : words.savedBare,
    count > 1 && fill(words.savedInParts, { count }),
    !fetched && words.savedOffline,
    event && fetched && !fetched.some(({ chain }) => chain?.final) && words.savedUnfinished,
  ];
  status.textContent = remarks.filter(Boolean).join(" ");
}

/**
 * @param {string} index
 * @returns {Promise<Archive[]>}
 */
async function fetchArchives(index) {
  return (await fetchChain(index, untilSilence())).map((file) => JSON.parse(textOf(file)));
}

/** @param {Archive} archive */
function matchesIn({ matches }) {
  return matches.map(({ id }) => id);
}
