/** The cards, drawn as paths so that they look the same on every device. The index fills the half that a fan shows. */

/** Each in a box of 100 by 100. */
const SUITS = /** @type {Record<string, string>} */ ({
  S: "M50 0C38 20 4 38 4 61c0 23 29 28 42 10-1 13-5 22-14 29h36c-9-7-13-16-14-29 13 18 42 13 42-10C96 38 62 20 50 0Z",
  H: "M50 98C39 77 2 56 2 29 2 0 41-6 50 25 59-6 98 0 98 29c0 27-37 48-48 69Z",
  D: "M50 0Q68 28 92 50 68 72 50 100 32 72 8 50 32 28 50 0Z",
  C: "M42 44a23 23 0 1 1 16 0l-3 7a23 23 0 1 1-1 19c1 14 5 23 14 30H32c9-7 13-16 14-30a23 23 0 1 1-1-19Z",
});

/** Pen strokes in a box of 30 by 40. */
const RANKS = /** @type {Record<string, string>} */ ({
  2: "M2 9C4-3 28-3 28 11 28 22 6 28 2 40H29",
  3: "M3 6C8-3 27-2 27 9 27 16 20 19 13 19 22 19 29 22 29 29 29 43 7 43 2 34",
  4: "M23 40V0L0 29H31",
  5: "M27 0H6L4 18C14 12 29 15 29 27 29 43 8 43 2 35",
  6: "M25 2C12-4 2 5 2 24 2 46 29 44 29 27 29 12 6 12 2 25",
  7: "M1 0H29C19 12 13 25 12 40",
  8: "M15 18C-1 18-1 0 15 0S31 18 15 18C-3 18-3 40 15 40S33 18 15 18",
  9: "M5 38C18 44 28 35 28 16 28-6 1-4 1 13 1 28 24 28 28 15",
  T: "M-4 4 1 0V40M23 0C9 0 9 40 23 40S37 0 23 0",
  J: "M11 0H25V28C25 44 3 44 3 30",
  Q: "M15 0C-4 0-4 40 15 40S34 0 15 0M17 29 31 43",
  K: "M3 0V40M28 0 3 24M13 16 30 40",
  A: "M0 40 15 0 30 40M5 28H25",
});

/** A crown, a tulip and a shield, each in a box of 36 by 36. */
const EMBLEMS = /** @type {Record<string, string>} */ ({
  K: "M3 28 0 7l10 9 8-14 8 14 10-9-3 21ZM3 31h30v5H3Z",
  Q: "M8 1l6 7 4-8 4 8 6-7c3 12 0 20-8.5 22v9C22 27 27 24 33 24c-1 8-7 12-15 12S4 32 3 24c6 0 11 3 13.5 8v-9C8 21 5 13 8 1Z",
  J: "M18 0q7 5 15 5v13L18 10 3 18V5q8 0 15-5ZM18 15l14 8c-2 6-8 11-14 13C12 34 6 29 4 23Z",
});

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @param {string} card */
export function cardFace([suit, rank]) {
  const emblem = EMBLEMS[rank];
  return shape(
    "svg",
    { viewBox: "0 0 100 140", class: `face suit-${suit}`, "aria-hidden": "true" },
    shape("path", { d: RANKS[rank], class: "rank", transform: "translate(12 11)" }),
    shape("path", { d: SUITS[suit], transform: "translate(9 59) scale(.36)" }),
    shape("path", { d: SUITS[suit], transform: "translate(48 86) scale(.46)" }),
    ...(emblem ? [shape("path", { d: emblem, class: "emblem", transform: "translate(58 11) scale(.94)" })] : []),
  );
}

/** @param {string} suit */
export function suitSign(suit) {
  const attributes = { viewBox: "0 0 100 100", class: `sign suit-${suit}`, "aria-hidden": "true" };
  return shape("svg", attributes, shape("path", { d: SUITS[suit] }));
}
