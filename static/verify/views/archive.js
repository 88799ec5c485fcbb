/** The archives' matches, with what was verified kept apart from what was only declared. */

import { element } from "../../site/dom.js";
import { lockedTables } from "../checking/shuffles.js";
import { fill, words } from "../words.js";
import { endingText, matchView, resultLine } from "./match.js";
import { pairName, playersOf, titleOf } from "./naming.js";
import { code, disclosure, holding, valueList } from "./pieces.js";

/** @import { Archive, Match, SignedArchive } from "../checking/format.js" */
/** @import { Verdict } from "../checking/verifier.js" */

/**
 * Of each round only the newest archive is shown, since it holds all of the earlier ones.
 * @param {Verdict} verdict
 * @param {string | undefined} firstMatch the one to open
 */
export function archiveViews(verdict, firstMatch) {
  /** @type {Map<string, {archive: SignedArchive, replaces: boolean}>} */
  const newest = new Map();
  const atFault = archiveAtFault(verdict);
  for (const archive of verdict.archives) {
    const { chain } = archive.body;
    const round = chain && archive !== atFault ? `${chain.tournament} ${chain.round}` : archive.digest;
    newest.set(round, { archive, replaces: newest.has(round) });
  }
  const shown = withoutRepeats([...newest.values()], atFault);
  const reserved = new Set(verdict.reserved.map(({ place }) => place.match));
  const receipts = new Set(verdict.receipts.map(({ body }) => body.match));
  const isAlone = shown.length === 1 && shown[0].archive.body.matches.length === 1;

  return shown.map(({ archive, replaces }) =>
    archiveView(archive, replaces, ({ id }) => {
      const fault = archive === atFault && verdict.fault?.place.match === id ? verdict.fault : null;
      const status = reserved.has(id) ? "reservations" : "verified";
      const isOpen = verdict.ok ? isAlone || id === firstMatch : fault !== null;
      return { status: verdict.ok ? status : null, fault, hasReceipt: receipts.has(id), isOpen };
    }),
  );
}

/**
 * A match's own archive is left out if another tells all that it does. Only a later ruling can be news.
 * @param {{archive: SignedArchive, replaces: boolean}[]} all
 * @param {SignedArchive | undefined} atFault
 */
function withoutRepeats(all, atFault) {
  const rank = (/** @type {(typeof all)[number]} */ { archive: { body } }) =>
    body.chain ? Number.MAX_SAFE_INTEGER : body.matches.filter(({ ruling }) => ruling).length;
  const toldAs = (/** @type {Match} */ { id, ruling }) => (ruling ? `${id} ${ruling.winner} ${ruling.score}` : id);
  const told = new Set();
  return [...all]
    .sort((one, other) => rank(other) - rank(one))
    .filter(({ archive }) => {
      const { chain, matches } = archive.body;
      const isRepeat = !chain && matches.length > 0 && matches.every((match) => told.has(toldAs(match)));
      for (const match of matches) told.add(match.id).add(toldAs(match));
      return !isRepeat || archive === atFault;
    });
}

/**
 * The archive that holds the faulty match. The file at fault may be a receipt, or an archive that dropped the match.
 * @param {Verdict} verdict
 */
export function archiveAtFault({ archives, fault }) {
  const holders = archives.filter(({ body }) => body.matches.some(({ id }) => id === fault?.place.match));
  return holders.find(({ file }) => file === fault?.place.file) ?? holders[holders.length - 1];
}

/**
 * @param {SignedArchive} archive
 * @param {boolean} replaces
 * @param {(match: Match) => import("./match.js").Standing} standingOf
 */
function archiveView({ body, digest }, replaces, standingOf) {
  const locked = new Map(body.shuffles.filter((each) => lockedTables(each).length).map((each) => [each.id, each]));
  const dealt = body.matches.flatMap((match) => {
    const shuffle = locked.get(match.shuffle ?? "");
    return shuffle ? [matchView(body, match, shuffle, standingOf(match))] : [];
  });
  // In a large round, the match that the visitor came for must not be far down the page.
  dealt.sort((one, other) => Number(other.open) - Number(one.open));
  const rulings = body.matches.flatMap((match) => (match.ruling ? [declared(body, match, match.ruling)] : []));
  const unplayed = body.matches
    .filter((match) => !locked.has(match.shuffle ?? ""))
    .map((match) => declared(body, match, match, endingText(match, playersOf(body, match))));
  const pending = body.pending.map(({ id, commitment }) =>
    valueList([[`${words.place.shuffle} ${id}`, code(commitment)]]),
  );

  return element(
    "section",
    { class: "panel archive" },
    element("h2", {}, titleOf(body)),
    element("p", { class: "aside" }, provenance(body, replaces)),
    body.matches.length ? holding(element("div"), dealt) : element("p", {}, words.noMatches),
    ...apart("rulings", words.rulingsHeading, rulings),
    ...apart("unplayed", words.unplayedHeading, unplayed),
    ...apart("pending", words.pendingHeading, pending),
    disclosure("signed", [words.archiveValues], () => {
      const unused = body.shuffles.filter(({ id }) => !locked.has(id));
      return [
        valueList([
          [words.digest, code(digest)],
          [words.previous, code(body.chain?.previous ?? words.none)],
          [words.key, code(body.site_key)],
          [words.signature, code(body.signature)],
        ]),
        element("p", { class: "aside" }, words.aboutNames),
        ...apart("unused", words.unusedHeading, unused.map(unusedShuffle)),
      ];
    }),
  );
}

/** @param {import("../checking/format.js").Shuffle} shuffle */
function unusedShuffle({ commitment, seed }) {
  return valueList([
    [words.commitment, code(commitment)],
    [words.seed, code(seed)],
  ]);
}

/**
 * @param {Archive} archive
 * @param {boolean} replaces
 */
function provenance({ published, chain }, replaces) {
  const time = new Date(published).toLocaleString(document.documentElement.lang, {
    dateStyle: "long",
    timeStyle: "short",
  });
  const link = chain && fill(words.link, { number: chain.number });
  return [fill(words.published, { time }), link, replaces && words.replaces].filter(Boolean).join(" · ");
}

/**
 * A result that somebody entered, and that no cards back.
 * @param {Archive} archive
 * @param {Match} match
 * @param {{score: number[], winner: number | null}} result
 * @param {string[]} notes
 */
function declared(archive, match, result, ...notes) {
  const players = playersOf(archive, match);
  const winner =
    result.winner === null ? words.noWinner : fill(words.winner, { pair: pairName(players, result.winner) });
  return element("div", { class: "declared" }, ...resultLine(players, result, [...notes, winner].join(" · ")));
}

/**
 * @param {string} kind
 * @param {string} heading
 * @param {Node[]} items
 */
function apart(kind, heading, items) {
  if (!items.length) return [];
  return [holding(element("section", { class: "apart", "data-apart": kind }, element("h3", {}, heading)), items)];
}
