/** Saves archives and receipts as files that the verifiers take. */

import { element } from "../site/dom.js";
import { EVIDENCE_BEGINS, EVIDENCE_ENDS } from "./checking/format.js";
import { MAX_BYTES } from "./checking/reading.js";

const ROOM_FOR_THE_FRAME = 64;
const DOWNLOAD_MS = 60_000;

/** With no `<`, so that no name can end the script element that holds it. */
const asJson = (/** @type {object} */ value) => JSON.stringify(value).replace(/</g, "\\u003c");

/**
 * One file, unless it would be over the verifiers' limit.
 * @param {string} name
 * @param {object[]} archives
 * @param {object[]} receipts
 * @param {string | null} [verifier] the offline one, with which each file checks itself
 * @returns {number} how many files
 */
export function saveFiles(name, archives, receipts, verifier) {
  const [before, after] = verifier ? [verifier + EVIDENCE_BEGINS, EVIDENCE_ENDS] : ["", ""];
  const [ending, type] = verifier ? ["html", "text/html"] : ["json", "application/json"];
  const room = MAX_BYTES - new Blob([before, after]).size;
  const parts = archives.length === 1 && !receipts.length ? archives : bundles({ archives, receipts }, room);
  for (const [index, part] of parts.entries()) {
    const href = URL.createObjectURL(new Blob([before, asJson(part), after], { type }));
    const number = parts.length > 1 ? `-${index + 1}-of-${parts.length}` : "";
    element("a", { href, download: `${name}${number}.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }
  return parts.length;
}

/**
 * @param {Record<string, object[]>} whole
 * @param {number} limit in bytes
 */
export function bundles(whole, limit) {
  /** @type {Record<string, object[]>[]} */
  const parts = [];
  let room = 0;
  for (const [kind, documents] of Object.entries(whole)) {
    for (const document of documents) {
      const size = new TextEncoder().encode(`${asJson(document)},`).length;
      if (size > room) {
        parts.push({ archives: [], receipts: [] });
        room = limit - ROOM_FOR_THE_FRAME;
      }
      parts[parts.length - 1][kind].push(document);
      room -= size;
    }
  }
  return parts;
}
