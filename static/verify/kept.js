/**
 * What this browser holds against the site. Archives go into IndexedDB, so that a large one can never crowd a receipt
 * or a contribution out of localStorage.
 */

import { keysUnder, load, save } from "../tables/fair-deal/storage.js";
import { asFile } from "./check.js";
import { readable } from "./checking/remembered.js";
import { inStore } from "./store.js";
import { words } from "./words.js";

/** @import { Archive, Receipt } from "./checking/format.js" */

const ARCHIVES = { database: "batak", store: "archives", keyPath: "signature" };
/** @type {Map<string, Archive>} By signature. What the store refuses lasts as long as the page. */
const unsaved = new Map();

/** @returns {Receipt[]} */
export function keptReceipts() {
  const files = keysUnder("receipt:").map((match) => asFile(match, load(`receipt:${match}`) ?? {}));
  return files.flatMap(readable).map(({ body }) => body);
}

/** @returns {Promise<Archive[]>} */
export async function keptArchives() {
  const stored = await inStore(ARCHIVES, "readonly", (store) => store.getAll()).catch(() => null);
  return [...(stored?.result ?? []), ...unsaved.values()];
}

/** Everything kept, for the verifier's `kept`. */
export async function keptFiles() {
  return [
    ...keptReceipts().map((receipt) => asFile(words.keptReceipt, receipt)),
    ...(await keptArchives()).map((archive) => asFile(words.keptArchive, archive)),
  ];
}

/**
 * @param {Archive[]} archives whose signatures hold
 * @returns {Promise<boolean>} whether they will outlast the page
 */
export async function keepArchives(archives) {
  try {
    await inStore(ARCHIVES, "readwrite", (store) => archives.map((archive) => store.put(archive)));
    return true;
  } catch {
    for (const archive of archives) unsaved.set(archive.signature, archive);
    return false;
  }
}

/** Safari clears a site's storage after a week unused, unless it grants this. Firefox asks its user, so ask once. */
export function askToKeepForGood() {
  if (load("asked-to-persist")) return;
  save("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => null);
}

/** The secret contribution is dropped at the end of a match, so a receipt that still has one may be in use. */
export async function forgetEndedMatches() {
  for (const match of new Set([...keysUnder("receipt:"), ...keysUnder("notes:")])) {
    if (!load(`secret:${match}`)) for (const kind of ["receipt", "notes"]) save(`${kind}:${match}`, null);
  }
  unsaved.clear();
  await inStore(ARCHIVES, "readwrite", (store) => store.clear()).catch(() => null);
}
