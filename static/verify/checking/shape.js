/** The form of an archive and of a receipt. Every later check relies on it. */

import { DECK, HAND_SIZE } from "../../engine/cards.js";
import { CHOICES, malformedRule } from "../../engine/rules.js";
import { Fault } from "./fault.js";
import { ARCHIVE as ARCHIVE_FORMAT } from "./format.js";
import { isObject } from "./reading.js";
import { lockedTables } from "./shuffles.js";

/** @import { Place } from "./fault.js" */
/** @import { Archive, Document, Shuffle } from "./format.js" */

/**
 * A shape is a test, an object of shapes (further keys are allowed), a list of one shape, or OrNull.
 * @typedef {(value: any) => boolean} Test
 */

class OrNull {
  /** @param {unknown} shape */
  constructor(shape) {
    this.shape = shape;
  }
}

/** @type {(pattern: RegExp) => Test} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(lowest: number, highest?: number) => Test} */
const integer =
  (lowest, highest = Infinity) =>
  (value) =>
    Number.isInteger(value) && lowest <= value && value <= highest;
/** @type {(count: number, test: Test) => Test} */
const several = (count, test) => (value) => Array.isArray(value) && value.length === count && value.every(test);

/** @type {Test} */
const TEXT = (value) => typeof value === "string";
/** @type {Test} */
const TEXTS = (value) => Array.isArray(value) && value.every(TEXT);
/** @type {Test} */
const BOOLEAN = (value) => typeof value === "boolean";
/** @type {Test} */
const CARD = (value) => DECK.includes(value);
const ID = text(/^[A-Za-z0-9_-]{1,64}$/);
const HEX_32 = text(/^[0-9a-f]{64}$/);
const SIGNATURE = text(/^[0-9a-f]{128}$/);
const SEAT = integer(0, 3);
const WINNER = new OrNull(integer(0, 1));
const SCORE = several(2, Number.isInteger);
const ENDINGS = ["played", "thirteen", "target", "called", "timeout", "resigned", "stopped", "forfeit", "paper"];

const MATCH = {
  id: ID,
  shuffle: new OrNull(ID),
  table: integer(0),
  rules: isObject,
  players: several(4, ID),
  deals: [{ actions: TEXTS, score: new OrNull(SCORE) }],
  score: SCORE,
  winner: WINNER,
  ending: TEXT,
  loser_seat: new OrNull(SEAT),
  ruling: new OrNull({ winner: WINNER, score: SCORE }),
};
const ARCHIVE = {
  title: TEXT,
  published: text(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|\+00:00)$/),
  chain: new OrNull({
    tournament: ID,
    round: integer(1),
    number: integer(1),
    previous: new OrNull(HEX_32),
    final: BOOLEAN,
  }),
  shuffles: [
    { id: ID, commitment: HEX_32, seed: HEX_32, pledges: [new OrNull(HEX_32)], contributions: [new OrNull(HEX_32)] },
  ],
  pending: [{ id: ID, commitment: HEX_32 }],
  matches: [MATCH],
  site_key: HEX_32,
  signature: SIGNATURE,
};
const RECEIPT = {
  site_key: HEX_32,
  match: ID,
  seat: SEAT,
  lock: text(/^batak\/1 lock [A-Za-z0-9_-]{1,64} [0-9a-f]{64} [0-9a-f -]+$/),
  signature: SIGNATURE,
  contribution: new OrNull(HEX_32),
  deals: [new OrNull({ hand: new OrNull(several(HAND_SIZE, CARD)), actions: TEXTS })],
  ending: new OrNull(TEXT),
  loser_seat: new OrNull(SEAT),
};

/** @param {Document} document */
export function checkShape(document) {
  (document.body.format === ARCHIVE_FORMAT ? checkArchiveShape : checkReceiptShape)(document);
}

/** @param {Document} document */
function checkArchiveShape({ file, body }) {
  conform(body, ARCHIVE, file, "");
  /** @type {Archive} */
  const archive = body;
  for (const [index, match] of archive.matches.entries()) {
    const place = { file, match: match.id };
    const unknown = Object.keys(match.rules).filter((key) => !Object.keys(CHOICES).includes(key));
    if (unknown.length) throw new Fault("unknown_rule", place, { found: unknown.sort()[0] });
    const malformed = malformedRule(match.rules);
    if (malformed) throw new Fault("wrong_shape", { file, path: `matches[${index}].rules.${malformed}` });
    checkEndingIsKnown(match.ending, place);
    checkDistinct(match.players, place);
  }
  for (const list of [[...archive.shuffles, ...archive.pending], archive.matches]) {
    const ids = list.map((each) => each.id);
    checkDistinct(ids, { file });
  }
  const broken = archive.shuffles.findIndex((shuffle) => !hasWholeTables(shuffle));
  if (broken >= 0) throw new Fault("wrong_shape", { file, path: `shuffles[${broken}]` });
  checkOneMatchATable(archive, file);
}

/** @param {Document} document */
function checkReceiptShape({ file, body }) {
  conform(body, RECEIPT, file, "");
  if (body.ending !== null) checkEndingIsKnown(body.ending, { file, match: body.match });
}

/**
 * @param {unknown} value
 * @param {any} shape
 * @param {string} file
 * @param {string} path
 */
function conform(value, shape, file, path) {
  if (shape instanceof OrNull) {
    if (value !== null) conform(value, shape.shape, file, path);
  } else if (isObject(shape) && isObject(value)) {
    for (const [key, part] of Object.entries(shape)) conform(value[key], part, file, path ? `${path}.${key}` : key);
  } else if (Array.isArray(shape) && Array.isArray(value)) {
    for (const [index, item] of value.entries()) conform(item, shape[0], file, `${path}[${index}]`);
  } else if (!(typeof shape === "function" && shape(value))) {
    throw new Fault("wrong_shape", { file, path });
  }
}

/**
 * @param {string} ending
 * @param {Place} place
 */
function checkEndingIsKnown(ending, place) {
  if (!ENDINGS.includes(ending)) throw new Fault("unknown_ending", place, { found: ending });
}

/**
 * @param {string[]} ids
 * @param {Place} place
 */
function checkDistinct(ids, place) {
  const seen = new Set();
  for (const id of ids) {
    if (seen.has(id)) throw new Fault("repeated_id", place, { found: id });
    seen.add(id);
  }
}

/**
 * Each table has four pledges, or else no pledge and no contribution.
 * @param {Shuffle} shuffle
 */
function hasWholeTables({ pledges, contributions }) {
  if (pledges.length % 4 || pledges.length !== contributions.length) return false;
  return pledges.every((pledge, index) => (pledges[index - (index % 4)] ? pledge : !pledge && !contributions[index]));
}

/**
 * @param {Archive} archive
 * @param {string} file
 */
function checkOneMatchATable({ shuffles, matches }, file) {
  const seated = new Map(
    shuffles.map((shuffle) => [shuffle.id, new Map(lockedTables(shuffle).map((table) => [table, 0]))]),
  );
  for (const match of matches) {
    if (match.shuffle === null) continue;
    const place = { file, shuffle: match.shuffle, match: match.id };
    const tables = seated.get(match.shuffle);
    if (!tables) throw new Fault("unknown_shuffle", place);
    const count = tables.get(match.table);
    if (count !== undefined) tables.set(match.table, count + 1);
    else if (tables.size) throw new Fault("table_not_locked", place);
  }
  for (const [shuffle, tables] of seated) {
    for (const [table, count] of tables) {
      if (count !== 1) throw new Fault("table_without_match", { file, shuffle, table }, { found: count });
    }
  }
}
