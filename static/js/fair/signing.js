/** Digests and Ed25519 signatures. Browsers hide crypto.subtle on a club's plain-http Wi-Fi, so none of this uses it. */

import { hashes, verify } from "../../vendor/noble-ed25519/index.js";
import { sha256, sha512 } from "../../vendor/noble-hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "../../vendor/noble-hashes/utils.js";

hashes.sha512 = sha512;

/** @param {string} text */
export function sha256Hex(text) {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/**
 * The SHA-256 of a JSON value's canonical form, so that spacing and key order do not matter.
 * @param {unknown} value
 */
export function digest(value) {
  return sha256Hex(canonical(value));
}

/**
 * A malformed key or signature does not hold either.
 * @param {string} publicKey
 * @param {string} text
 * @param {string} signature
 * @returns {boolean}
 */
export function signatureHolds(publicKey, text, signature) {
  if (!/^[0-9a-f]{64}$/.test(publicKey) || !/^[0-9a-f]{128}$/.test(signature)) return false;
  return verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(publicKey), { zip215: false });
}

/** @param {string} publicKey */
export function fingerprint(publicKey) {
  return [0, 4, 8, 12].map((start) => publicKey.slice(start, start + 4)).join(" ");
}

/**
 * RFC 8785 is JavaScript's own serialisation, with the keys in JavaScript's own order.
 * @param {any} value
 * @returns {string}
 */
function canonical(value) {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
}
