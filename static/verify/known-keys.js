/** The keys by which this browser knows the site: the first that it met, and those that its owner has accepted. */

import { load, save } from "../tables/fair-deal/storage.js";

/** @returns {string[]} oldest first */
export function knownKeys() {
  return load("keys") ?? [];
}

/** @param {string} key */
export function trustKey(key) {
  if (!knownKeys().includes(key)) save("keys", [...knownKeys(), key]);
}

/**
 * Says whether the key is a known one, which the first always is.
 * @param {string} key
 */
export function meetKey(key) {
  if (!knownKeys().length) trustKey(key);
  return knownKeys().includes(key);
}
