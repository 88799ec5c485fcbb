/** A revealed shuffle: was every promise kept, and which lock and key follow from it? */

import { commitment, lockText, pledge, shuffleKey } from "../../engine/shuffle.js";
import { digest } from "../../engine/signing.js";
import { Fault } from "./fault.js";

/** @import { Archive, Match, Shuffle, SignedArchive } from "./format.js" */

/** @typedef {{lock: string, key: string, contributions: (string | null)[]}} Locked */

/** @param {Shuffle} shuffle */
export function lockedTables({ pledges }) {
  return pledges.flatMap((pledge, index) => (pledge && index % 4 === 0 ? [index / 4] : []));
}

/**
 * Finds the match at each table of a shuffle.
 * @param {Archive} archive
 * @returns {(shuffle: Shuffle) => (Match | undefined)[]}
 */
export function matchesByTable(archive) {
  const matches = new Map(archive.matches.map((match) => [`${match.shuffle ?? ""} ${match.table}`, match]));
  return ({ id, pledges }) => Array.from({ length: pledges.length / 4 }, (_, table) => matches.get(`${id} ${table}`));
}

/**
 * @param {SignedArchive} archive
 * @returns {Map<string | null, Locked>} the shuffles that were locked, by id
 */
export function checkShuffles({ file, body }) {
  const tablesOf = matchesByTable(body);
  const locked = new Map();
  for (const shuffle of body.shuffles) {
    const tables = tablesOf(shuffle);
    checkPromises(shuffle, tables, file);
    if (lockedTables(shuffle).length) locked.set(shuffle.id, lockAndKey(shuffle, tables));
  }
  return locked;
}

/**
 * @param {Shuffle} shuffle
 * @param {(Match | undefined)[]} tables
 * @param {string} file
 */
function checkPromises(shuffle, tables, file) {
  const place = { file, shuffle: shuffle.id };
  if (commitment(shuffle.id, shuffle.seed) !== shuffle.commitment) {
    throw new Fault("other_seed", { ...place, match: tables.find(Boolean)?.id });
  }
  for (const [index, contribution] of shuffle.contributions.entries()) {
    if (contribution && pledge(shuffle.id, index, contribution) !== shuffle.pledges[index]) {
      throw new Fault("other_contribution", { ...place, match: tables[Math.floor(index / 4)]?.id, seat: index % 4 });
    }
  }
}

/**
 * @param {Shuffle} shuffle
 * @param {(Match | undefined)[]} tables
 * @returns {Locked}
 */
export function lockAndKey({ id, commitment, seed, pledges, contributions }, tables) {
  const seating = tables.map((match) =>
    match ? { match: match.id, players: match.players, rules: match.rules } : null,
  );
  return {
    lock: lockText(id, commitment, digest(seating), pledges),
    key: shuffleKey(id, seed, contributions),
    contributions,
  };
}
