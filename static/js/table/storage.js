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
