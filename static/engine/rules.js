/** What a table chooses: the twin of engine/rules.py. */

/** @typedef {{deals: number, raise_after_ruff: boolean}} Rules */

/** @type {Record<string, unknown[]>} What each rule may be. */
export const CHOICES = { deals: [3, 5, 7], raise_after_ruff: [true, false] };
/** Any other rule is left out at its default. */
const ALWAYS_STATED = ["deals", "raise_after_ruff"];

/**
 * The first rule that is missing, or has a value that it may not have.
 * @param {Record<string, unknown>} stated
 */
export function malformedRule(stated) {
  const due = Object.keys(CHOICES).filter((key) => key in stated || ALWAYS_STATED.includes(key));
  return due.find((key) => !CHOICES[key].includes(stated[key]));
}
