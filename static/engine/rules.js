/** What a table chooses: the twin of engine/rules.py. */

/**
 * @typedef {object} Rules
 * @property {number} deals With a target, the most that are played.
 * @property {boolean} raise_after_ruff
 * @property {"tricks"} [scoring]
 * @property {number} [target]
 * @property {true} [thirteen_wins]
 */

export const MOST_DEALS = 21;

/** @param {number} most */
const upTo = (most) => (/** @type {any} */ value) => Number.isInteger(value) && value >= 1 && value <= most;

/** @type {Record<string, (value: unknown) => boolean>} What each rule may be stated as. */
export const CHOICES = {
  deals: upTo(MOST_DEALS),
  raise_after_ruff: (value) => typeof value === "boolean",
  scoring: (value) => value === "tricks",
  target: upTo(Number.MAX_SAFE_INTEGER),
  thirteen_wins: (value) => value === true,
};
/** Any other rule is left out at its default. */
const ALWAYS_STATED = ["deals", "raise_after_ruff"];

/**
 * The first rule that is missing, or has a value that it may not have.
 * @param {Record<string, unknown>} stated
 */
export function malformedRule(stated) {
  const due = Object.keys(CHOICES).filter((key) => key in stated || ALWAYS_STATED.includes(key));
  return due.find((key) => !CHOICES[key](stated[key]));
}

/** @param {Rules} rules */
export function pointsATrick(rules) {
  return rules.scoring === "tricks" ? 1 : 10;
}
