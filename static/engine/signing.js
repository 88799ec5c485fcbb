/** Digests and Ed25519 signatures. Browsers hide crypto.subtle on a club's plain-http Wi-Fi, so none of this uses it. */

import { Point } from "../vendor/noble-ed25519/index.js";
import { sha256, sha512 } from "../vendor/noble-hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "../vendor/noble-hashes/utils.js";

const ORDER = Point.CURVE().n;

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
 * RFC 8032's equation without the cofactor, as OpenSSL has it. The library's own `verify` multiplies by the cofactor,
 * and would let a server sign a lock that holds at the table and fails in `batak verify`.
 * @param {string} publicKey
 * @param {string} text
 * @param {string} signature
 * @returns {boolean}
 */
export function signatureHolds(publicKey, text, signature) {
  if (!/^[0-9a-f]{64}$/.test(publicKey) || !/^[0-9a-f]{128}$/.test(signature)) return false;
  const [key, r, s] = [pointAt(publicKey), signature.slice(0, 64), littleEndian(hexToBytes(signature.slice(64)))];
  if (!key || key.isSmallOrder() || s >= ORDER) return false;
  const hashed = littleEndian(sha512(concatBytes(hexToBytes(r + publicKey), utf8ToBytes(text)))) % ORDER;
  // Multiplying BASE itself would first build a table that costs as much as fifteen signatures.
  return Point.BASE.negate().multiply(s, false).add(key.multiply(hashed, false)).negate().toHex() === r;
}

/** @param {string} hex */
function pointAt(hex) {
  try {
    return Point.fromHex(hex, false);
  } catch {
    return null; // unreduced, or not on the curve
  }
}

/** @param {Uint8Array} bytes */
function littleEndian(bytes) {
  return BigInt(`0x${bytesToHex(bytes.slice().reverse())}`);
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
