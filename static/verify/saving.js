/** Saves archives and receipts as files that the verifiers take. */

import { element } from "../site/dom.js";
import { MAX_BYTES } from "./checking/reading.js";

const ROOM_FOR_THE_FRAME = 64;
const DOWNLOAD_MS = 60_000;

/**
 * One file, unless it would be over the verifiers' limit.
 * @param {string} name
 * @param {object[]} archives
 * @param {object[]} receipts
 * @returns {number} how many files
 */
export function saveFiles(name, archives, receipts) {
  const parts = archives.length === 1 && !receipts.length ? archives : bundles({ archives, receipts }, MAX_BYTES);
  for (const [index, part] of parts.entries()) {
    const href = URL.createObjectURL(new Blob([JSON.stringify(part)], { type: "application/json" }));
    const number = parts.length > 1 ? `-${index + 1}-of-${parts.length}` : "";
    element("a", { href, download: `${name}${number}.json` }).click();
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
      const size = new TextEncoder().encode(`${JSON.stringify(document)},`).length;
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
