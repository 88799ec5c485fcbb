/** JSON in localStorage. What a full or blocked store refuses lasts as long as the page, so that play goes on. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} `null` if there is nothing readable
 */
export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`batak:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value `null` removes it
 */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(`batak:${key}`);
    else localStorage.setItem(`batak:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * Whether the key's newest value will outlast the page.
 * @param {string} key
 */
export function isStored(key) {
  return !unsaved.has(key);
}

/**
 * The rest of each key that begins with the prefix.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  const keys = [...unsaved.keys()].map((key) => `batak:${key}`);
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // A blocked store holds nothing.
  }
  const start = `batak:${prefix}`;
  return [...new Set(keys)].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}
