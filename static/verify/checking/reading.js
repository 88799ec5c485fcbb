/** From a file's bytes to the archives and receipts in it, refusing JSON that two readers could take differently. */

import { Fault } from "./fault.js";
import { ARCHIVE, EVIDENCE_BEGINS, EVIDENCE_ENDS, RECEIPT } from "./format.js";

/** @import { Place } from "./fault.js" */
/** @import { Document } from "./format.js" */

export const MAX_BYTES = 50 * 1024 * 1024;
const MAX_DEPTH = 32;
const BUNDLE_KEYS = ["archives", "receipts"];
/** @type {Record<number, string>} */
const BYTE_ORDER_MARKS = { 255: "utf-16le", 254: "utf-16be" };

/**
 * @param {string} file
 * @param {Uint8Array} bytes
 * @returns {Document[]}
 */
export function readDocuments(file, bytes) {
  const place = { file };
  if (bytes.length > MAX_BYTES) throw new Fault("too_large", place);
  const whole = orFault(
    () => new TextDecoder(BYTE_ORDER_MARKS[bytes[0]], { fatal: true }).decode(bytes),
    new Fault("not_unicode", place),
  );
  const evidenceAt = whole.lastIndexOf(EVIDENCE_BEGINS);
  const text = evidenceAt < 0 ? whole : whole.slice(evidenceAt + EVIDENCE_BEGINS.length).split(EVIDENCE_ENDS)[0];
  const keysWritten = countKeysWritten(text, place);
  const top = orFault(() => JSON.parse(text), new Fault("not_json", place));
  if (!isObject(top) || !["format", ...BUNDLE_KEYS].some((key) => key in top)) throw new Fault("not_an_archive", place);
  // JSON.parse silently keeps the last of two equal keys.
  if (checkValues(top, place) !== keysWritten) throw new Fault("repeated_key", place);
  if ("format" in top) return [asDocument(file, top)];
  if (BUNDLE_KEYS.some((key) => key in top && !Array.isArray(top[key]))) throw new Fault("not_an_archive", place);
  return BUNDLE_KEYS.flatMap((key) =>
    Array.from(top[key] ?? [], (body, index) => asDocument(`${file} ${key}[${index}]`, body)),
  );
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {string} file
 * @param {unknown} body
 */
function asDocument(file, body) {
  if (!isObject(body) || typeof body.format !== "string") throw new Fault("not_an_archive", { file });
  if (![ARCHIVE, RECEIPT].includes(body.format)) throw new Fault("unknown_format", { file }, { found: body.format });
  return { file, body };
}

/**
 * @template Value
 * @param {() => Value} read
 * @param {Fault} fault
 */
function orFault(read, fault) {
  try {
    return read();
  } catch {
    throw fault;
  }
}

/**
 * Also refuses deep nesting, before the parser spends memory on it.
 * @param {string} text
 * @param {Place} place
 */
function countKeysWritten(text, place) {
  let [keys, depth, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (character === "\\") at++;
    else if (isInString) continue;
    else if (character === ":") keys++;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > MAX_DEPTH) throw new Fault("too_deep", place);
  }
  return keys;
}

/**
 * @param {unknown} value
 * @param {Place} place
 * @returns {number} how many keys the value holds, at every depth
 */
function checkValues(value, place) {
  if (typeof value === "string" && /\p{Surrogate}/u.test(value)) throw new Fault("not_unicode", place);
  if (typeof value === "number" && !Number.isSafeInteger(value)) throw new Fault("not_an_integer", place);
  if (typeof value !== "object" || value === null) return 0;
  const keys = Array.isArray(value) ? [] : Object.keys(value);
  return [...keys, ...Object.values(value)].reduce((count, part) => count + checkValues(part, place), keys.length);
}
