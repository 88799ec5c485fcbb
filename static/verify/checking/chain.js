/** Archives against each other: what was signed once is never dropped or told differently. */

import { Fault } from "./fault.js";

/** @import { Reservation } from "./fault.js" */
/** @import { Archive, Link, Match, SignedArchive } from "./format.js" */

/** @typedef {SignedArchive & {link: Link}} Linked */

/**
 * @param {SignedArchive[]} archives distinct, and in order of number
 * @returns {Reservation[]}
 */
export function checkChains(archives) {
  /** @type {Map<string, Linked[]>} */
  const tournaments = new Map();
  for (const archive of archives) {
    const link = archive.body.chain;
    if (!link) continue;
    const links = tournaments.get(link.tournament) ?? [];
    links.push({ ...archive, link });
    tournaments.set(link.tournament, links);
  }
  /** @type {Reservation[]} */
  const reserved = [];
  for (const [tournament, links] of tournaments) {
    if (!checkLinks(links)) reserved.push({ code: "incomplete_chain", place: { tournament } });
    /** @type {Map<number, Archive>} */
    const newest = new Map();
    for (const archive of links) {
      const earlier = newest.get(archive.link.round);
      if (earlier) checkNothingDropped(earlier, archive);
      newest.set(archive.link.round, archive.body);
    }
  }
  checkToldOneWay(archives);
  return reserved;
}

/**
 * @param {Linked[]} links
 * @returns {boolean} whether the numbers have no gap
 */
function checkLinks(links) {
  let isComplete = true;
  for (const [index, { file, link }] of links.slice(1).entries()) {
    const place = { file, tournament: link.tournament };
    const step = link.number - links[index].link.number;
    if (step === 0) throw new Fault("number_reused", place, { found: link.number });
    if (step === 1 && link.previous !== links[index].digest) throw new Fault("wrong_previous", place);
    isComplete &&= step === 1;
  }
  return isComplete;
}

/**
 * @param {Archive} earlier
 * @param {SignedArchive} later
 */
function checkNothingDropped(earlier, { file, body }) {
  const shuffle =
    firstDropped(earlier.shuffles, body.shuffles) ?? firstDropped(earlier.pending, [...body.shuffles, ...body.pending]);
  if (shuffle) throw new Fault("commitment_dropped", { file, shuffle });
  const match = firstDropped(earlier.matches, body.matches);
  if (match) throw new Fault("match_dropped", { file, match });
}

/**
 * @param {{id: string}[]} before
 * @param {{id: string}[]} after
 */
function firstDropped(before, after) {
  const kept = new Set(after.map(({ id }) => id));
  return before.find(({ id }) => !kept.has(id))?.id;
}

/**
 * This holds between a match's own archive and its round's too.
 * @param {SignedArchive[]} archives
 */
function checkToldOneWay(archives) {
  const firstTold = new Map();
  /** @type {(subject: string, story: unknown) => boolean} */
  const differs = (subject, story) => {
    const text = JSON.stringify(story);
    if (!firstTold.has(subject)) firstTold.set(subject, text);
    return firstTold.get(subject) !== text;
  };
  for (const { file, body } of archives) {
    const shuffle =
      [...body.shuffles, ...body.pending].find((each) => differs(`commitment ${each.id}`, each.commitment)) ??
      body.shuffles.find((each) => differs(`values ${each.id}`, [each.pledges, each.contributions]));
    if (shuffle) throw new Fault("shuffle_retold", { file, shuffle: shuffle.id });
    const match = body.matches.find((each) => differs(`match ${each.id}`, unchangeable(each)));
    if (match) throw new Fault("match_retold", { file, match: match.id });
  }
}

/**
 * All but the ruling and, where nothing was dealt, the result. Scores and the winner follow from the rest.
 * @param {Match} match
 */
function unchangeable(match) {
  const seating = [match.shuffle, match.table, Object.entries(match.rules).sort(), match.players];
  const play = match.deals.map((deal) => deal.actions);
  return play.length ? [seating, play, match.ending, match.loser_seat] : [seating];
}
