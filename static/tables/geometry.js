/** Where cards lie. The style sheet gives each hand a box; these functions fill it with the largest cards that fit. */

/** @import { Place } from "./seats.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, width: number, angle?: number}} Spot a card's centre and size */

const HEIGHT = 1.4;
/** How much of a card's width and height must show for its index to be read. */
const INDEX_WIDTH = 0.52;
const INDEX_HEIGHT = 0.7;
const FULL_HAND = 13;
const LONGEST_OF_TWO_ROWS = 9;
const THUMB = 36;
const SMALLEST_BACK = 16;
const ORDER = [..."SHCD"].flatMap((suit) => [..."AKQJT98765432"].map((rank) => suit + rank));

/**
 * Black and red suits alternate, high cards first.
 * @param {string[]} cards
 */
export const inHandOrder = (cards) => ORDER.filter((card) => cards.includes(card));

/**
 * @param {Box} box
 * @param {number} columns
 * @param {number} rows
 */
function widthThatFits(box, columns, rows) {
  const across = box.width / (1 + (columns - 1) * INDEX_WIDTH);
  return Math.min(across, box.height / HEIGHT / (1 + (rows - 1) * INDEX_HEIGHT));
}

/**
 * A hand along the top or bottom: one row, or two where one would leave too little of each card for a thumb.
 * @param {string[]} cards in order
 * @param {Box} box
 * @returns {Spot[]}
 */
export function inRows(cards, box) {
  const single = widthThatFits(box, FULL_HAND, 1);
  const double = widthThatFits(box, LONGEST_OF_TWO_ROWS, 2);
  const isNarrow = (box.width - single) / (FULL_HAND - 1) < THUMB && double > 0.8 * single;
  const width = isNarrow ? double : single;
  const cut = isNarrow && cards.length > 7 ? rowBreak(cards) : cards.length;
  const rows = [cut, cards.length - cut].filter(Boolean);
  return rows.flatMap((length, row) => {
    const step = Math.min(width * (isNarrow ? 1.04 : 0.8), (box.width - width) / Math.max(1, length - 1));
    const y = box.y + box.height / 2 + (row - (rows.length - 1) / 2) * width * HEIGHT * INDEX_HEIGHT;
    return spread(length).map((offset) => ({ x: box.x + box.width / 2 + offset * step, y, width }));
  });
}

/**
 * Between two suits if that leaves neither row too long, and otherwise in the middle.
 * @param {string[]} cards
 */
function rowBreak(cards) {
  const longer = (/** @type {number} */ cut) => Math.max(cut, cards.length - cut);
  const betweenSuits = [...cards.keys()].filter((cut) => cut > 0 && cards[cut][0] !== cards[cut - 1][0]);
  const [best] = betweenSuits.sort((a, b) => longer(a) - longer(b));
  return best && longer(best) <= LONGEST_OF_TWO_ROWS ? best : Math.ceil(cards.length / 2);
}

/**
 * The open hand at the side: a row for each suit, and more for a long one.
 * @param {string[]} cards in order
 * @param {Box} box
 * @returns {Spot[]}
 */
export function bySuit(cards, box) {
  const suits = [..."SHCD"].map((suit) => cards.filter((card) => card[0] === suit).length);
  const largest = Math.max(48, box.width / 4);
  const layouts = [8, 7, 6, 5, 4, 3].map((most) => {
    const rows = suits.flatMap((length) => evenRows(length, most));
    return { rows, width: Math.min(largest, widthThatFits(box, Math.max(...rows), rows.length)) };
  });
  const { rows, width } = layouts.reduce((best, layout) => (layout.width > best.width * 1.08 ? layout : best));
  const across = Math.min(width * 0.7, (box.width - width) / Math.max(1, Math.max(...rows) - 1));
  const down = Math.min(width * HEIGHT + 4, (box.height - width * HEIGHT) / Math.max(1, rows.length - 1));
  const left = box.x + (box.width - (Math.max(...rows) - 1) * across) / 2;
  return rows.flatMap((length, row) =>
    Array.from({ length }, (_, place) => ({
      x: left + place * across,
      y: box.y + (width * HEIGHT) / 2 + row * down,
      width,
    })),
  );
}

/**
 * @param {number} length
 * @param {number} most
 */
function evenRows(length, most) {
  const rows = Math.ceil(length / most);
  return Array.from({ length: rows }, (_, row) => Math.ceil((length - row) / rows));
}

/**
 * A hidden hand: a small fan of backs, where there is room for one.
 * @param {number} count
 * @param {Box} box
 * @returns {Spot[]}
 */
export function fanned(count, box) {
  const width = Math.min(box.width / 2.3, box.height / 1.75, 56);
  if (width < SMALLEST_BACK) return [];
  const reach = Math.min((box.width - 1.7 * width) / (FULL_HAND - 1), width / 4);
  return spread(count).map((offset) => ({
    x: box.x + box.width / 2 + offset * reach,
    y: box.y + width * (0.78 + offset ** 2 * 0.006),
    width,
    angle: offset * 4,
  }));
}

const TOWARDS = { bottom: [0, 1, 2], right: [1, 0, 5], top: [0, -1, -2], left: [-1, 0, -5] };

/**
 * A card of the trick lies towards the seat that played it.
 * @param {Place} place
 * @param {Box} box
 * @returns {Spot}
 */
export function inTrick(place, box) {
  const width = Math.min(box.width / 2.75, box.height / HEIGHT / 1.9, 104);
  const [across, down, angle] = TOWARDS[place];
  const { x, y } = centreOf(box);
  const rise = Math.min(0.53 * width * HEIGHT, (box.height - width * HEIGHT) / 2);
  const reach = Math.min(1.1 * width, (box.width - width) / 2 - 4);
  return { x: x + across * reach, y: y + down * rise, width, angle };
}

/** @param {Box} box */
export const centreOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/**
 * Evenly spaced offsets around zero.
 * @param {number} count
 */
const spread = (count) => Array.from({ length: count }, (_, place) => place - (count - 1) / 2);
