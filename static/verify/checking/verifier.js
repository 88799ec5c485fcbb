/** The order of the checks. The first fault ends it. league/verify/checking is this verifier's twin. */

import { SEATS } from "../../engine/cards.js";
import { statement } from "../../engine/shuffle.js";
import { digest, signatureHolds } from "../../engine/signing.js";
import { checkChains } from "./chain.js";
import { Fault } from "./fault.js";
import { ARCHIVE, NAMES_SIGNATURE, RECEIPT } from "./format.js";
import { isObject, readDocuments } from "./reading.js";
import { checkReceipt, lockOpenings } from "./receipts.js";
import { concerning } from "./remembered.js";
import { checkMatch } from "./replay.js";
import { checkShape } from "./shape.js";
import { checkShuffles } from "./shuffles.js";

/** @import { Finding, Reservation, ReservationCode } from "./fault.js" */
/** @import { Document, ReceiptFile, SignedArchive } from "./format.js" */
/** @import { Replayed } from "./replay.js" */

export const STEPS = /** @type {const} */ (["format", "signature", "shuffle", "play", "chain", "receipt"]);
const SIGNED_FAULTS = ["commitment", "pledge", "action", "score", "result", "chain"];

/**
 * @typedef {{name: string, bytes: Uint8Array}} GivenFile
 * @typedef {(done: number, total: number) => void} Progress counts matches
 *
 * @typedef {object} Options
 * @property {string | null} [key] all files must be signed by it
 * @property {GivenFile[]} [kept] this browser's receipts and archives; only those that concern the files are compared
 * @property {Progress} [progress]
 *
 * @typedef {object} Verdict
 * @property {boolean} ok
 * @property {string | null} code
 * @property {ReservationCode[]} reservations
 * @property {"verified" | "reservations" | "fault" | "nothing"} status
 * @property {Finding | null} fault
 * @property {boolean} proof whether the fault lies wholly in what one key signed, so that nobody's word is needed
 * @property {(typeof STEPS)[number]} step the last that was begun
 * @property {Reservation[]} reserved
 * @property {string[]} keys
 * @property {"signed" | "unsigned"} names
 * @property {{archives: number, matches: number, deals: number, unplayed: number, receipts: number}} counts
 * @property {SignedArchive[]} archives those whose signatures hold, in order of number
 * @property {ReceiptFile[]} receipts
 */

/**
 * @param {GivenFile[]} files
 * @param {Options} [options]
 * @returns {Verdict}
 */
export function verifyFiles(files, { key = null, kept = [], progress = () => {} } = {}) {
  /** @type {Verdict} */
  const verdict = {
    ok: false,
    code: null,
    reservations: [],
    status: "fault",
    fault: null,
    proof: false,
    step: "format",
    reserved: [],
    keys: [],
    names: "unsigned",
    counts: { archives: 0, matches: 0, deals: 0, unplayed: 0, receipts: 0 },
    archives: [],
    receipts: [],
  };
  try {
    const given = files.flatMap(({ name, bytes }) => readDocuments(name, bytes));
    given.forEach(checkShape);
    const remembered = concerning(given, kept);
    const documents = [...given, ...remembered.filter(({ body }) => body.format === RECEIPT)];
    verdict.keys = keysOf(documents);
    verdict.step = "signature";
    Object.assign(verdict, checkSignatures(documents, key));
    if (given.every(({ body }) => body.format !== ARCHIVE || claimsSignedNames(body))) verdict.names = "signed";
    checkContents(verdict, progress);
    compareWithEarlier(verdict, remembered);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { code, reason } = error.finding;
    const proof = (SIGNED_FAULTS.includes(code) || reason === "lock_broken") && verdict.keys.length === 1;
    return { ...verdict, code, fault: error.finding, proof };
  }
  const reservations = [...new Set(verdict.reserved.map(({ code }) => code))].sort();
  const status = reservations.length ? "reservations" : "verified";
  return { ...verdict, ok: true, reservations, status: verdict.counts.matches ? status : "nothing" };
}

/** @param {Document[]} documents */
function keysOf(documents) {
  return [...new Set(documents.map(({ body }) => body.site_key))].sort();
}

/**
 * Archives that this browser kept show only if the files rewrite them: nobody asked about them.
 * @param {Verdict} verdict
 * @param {Document[]} remembered
 */
function compareWithEarlier(verdict, remembered) {
  const earlier = remembered.filter(({ body }) => body.format === ARCHIVE);
  if (!earlier.length) return;
  const { archives } = checkSignatures([...verdict.archives, ...earlier], null);
  try {
    checkChains(archives);
  } catch (error) {
    const counts = { archives: 0, matches: 0, deals: 0, unplayed: 0, receipts: 0 };
    Object.assign(verdict, { step: "chain", archives, keys: keysOf(archives), reserved: [], counts });
    throw error;
  }
}

/**
 * Gives the distinct archives and receipts, in an order that ignores the files'.
 * @param {Document[]} documents
 * @param {string | null} key
 */
function checkSignatures(documents, key) {
  /** @type {Map<string, SignedArchive>} */
  const archives = new Map();
  /** @type {Map<string, ReceiptFile>} */
  const receipts = new Map();
  for (const { file, body } of documents) {
    if (key && body.site_key !== key) throw new Fault("other_key", { file }, { expected: key, found: body.site_key });
    if (body.format === ARCHIVE) {
      const { signature, names: _, ...signed } = body;
      const archive = { file, body, digest: digest(signed) };
      if (!signatureHolds(body.site_key, statement("archive", archive.digest), signature)) {
        throw new Fault("archive_signature", { file });
      }
      if (claimsSignedNames(body) && !doNamesHold(archive)) throw new Fault("names_signature", { file });
      if (!archives.has(archive.digest)) archives.set(archive.digest, archive);
    } else {
      if (!signatureHolds(body.site_key, body.lock, body.signature)) {
        throw new Fault("lock_signature", { file, match: body.match });
      }
      const whole = digest(body);
      if (!receipts.has(whole)) receipts.set(whole, { file, body });
    }
  }
  /** @param {SignedArchive} archive */
  const number = ({ body }) => body.chain?.number ?? 0;
  return {
    archives: byDigest(archives).sort((one, other) => number(one) - number(other)),
    receipts: byDigest(receipts),
  };
}

/** @param {SignedArchive["body"]} archive */
function claimsSignedNames({ names }) {
  return isObject(names) && NAMES_SIGNATURE in names;
}

/** @param {SignedArchive} archive */
function doNamesHold(archive) {
  const { [NAMES_SIGNATURE]: signature, ...names } = archive.body.names;
  const text = statement("names", archive.digest, digest(names));
  return typeof signature === "string" && signatureHolds(archive.body.site_key, text, signature);
}

/**
 * @template Value
 * @param {Map<string, Value>} values
 */
function byDigest(values) {
  return [...values].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, value]) => value);
}

/**
 * Fills in the verdict as it goes, so that a fault shows how far the checks came.
 * @param {Verdict} verdict
 * @param {Progress} progress
 */
function checkContents(verdict, progress) {
  const { archives, receipts } = verdict;
  verdict.step = "shuffle";
  const shuffles = archives.map(checkShuffles);

  verdict.step = "play";
  const total = archives.reduce((sum, { body }) => sum + body.matches.length, 0);
  /** @type {Replayed[]} */
  const replays = [];
  for (const [index, { file, body }] of archives.entries()) {
    for (const match of body.matches) {
      replays.push(checkMatch(match, shuffles[index].get(match.shuffle), file));
      progress(replays.length, total);
    }
  }

  verdict.step = "chain";
  const reserved = [...replays.flatMap(reservationsOf), ...checkChains(archives)];

  verdict.step = "receipt";
  const matches = new Map(replays.map((replay) => [replay.match.id, replay]));
  const openings = lockOpenings(archives, new Map(shuffles.flatMap((locked) => [...locked])));
  const unchecked = receipts.filter((receipt) => !checkReceipt(receipt, matches, openings));
  for (const { body } of unchecked) reserved.push({ code: "receipt_unchecked", place: { match: body.match } });
  if (verdict.keys.length > 1) reserved.push({ code: "key_changed", place: {} });

  verdict.reserved = [...new Map(reserved.map((each) => [JSON.stringify(each), each])).values()];
  const dealt = [...matches.values()].filter(({ locked }) => locked);
  verdict.counts = {
    archives: archives.length,
    matches: dealt.length,
    deals: dealt.reduce((sum, { match }) => sum + match.deals.length, 0),
    unplayed: matches.size - dealt.length,
    receipts: receipts.length - unchecked.length,
  };
}

/** @param {Replayed} replayed */
function reservationsOf({ match, locked }) {
  const place = { match: match.id };
  /** @type {Reservation[]} */
  const reserved = [];
  if (locked) {
    for (const seat of SEATS) {
      if (locked.contributions[4 * match.table + seat]) continue;
      reserved.push({ code: "missing_contribution", place: { ...place, seat } });
    }
    if (match.ending === "called" || match.ending === "stopped") reserved.push({ code: "cut_short", place });
  }
  if (match.ruling) reserved.push({ code: "ruling", place });
  return reserved;
}
