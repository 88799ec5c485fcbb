/** The verdict itself: what was found, where, and under whose key. */

import { fingerprint } from "../../engine/signing.js";
import { element } from "../../site/dom.js";
import { saveFiles } from "../saving.js";
import { fill, words } from "../words.js";
import { archiveAtFault } from "./archive.js";
import { actionName, faultText, pairName, playersOf } from "./naming.js";
import { badge, code, valueList } from "./pieces.js";

/** @import { Finding } from "../checking/fault.js" */
/** @import { Verdict } from "../checking/verifier.js" */

const TONES = { verified: "good", reservations: "warn", fault: "bad", nothing: "plain" };
const KEY_TONES = /** @type {const} */ ({
  own: "good",
  earlier: "good",
  named: "good",
  changed: "warn",
  unnamed: "warn",
  other: "bad",
  misnamed: "bad",
});

/** @typedef {keyof typeof KEY_TONES} KeyStanding */

/**
 * @param {Verdict} verdict
 * @param {(key: string) => KeyStanding} standingOf
 * @param {boolean} isPlaceShown whether the page marks the fault in a match
 */
export function verdictView(verdict, standingOf, isPlaceShown) {
  const { status, fault, keys } = verdict;
  // A forger's file can be flawless, so another key never gets the green seal.
  const doubted = keys.map(standingOf).find((standing) => KEY_TONES[standing] !== "good");
  /** @type {Partial<Record<KeyStanding, string[]>>} */
  const doubts = words.keyDoubts;
  const doubt = doubted && verdict.counts.matches ? doubts[doubted] : null;
  const isProof = verdict.proof && keys.every((key) => KEY_TONES[standingOf(key)] !== "bad");
  const isUnreadable = fault && verdict.step === "format";
  const headline = doubt?.[0] ?? (isUnreadable ? words.unreadable : words.headlines[status]);
  const summary = status === "fault" ? faultText(/** @type {Finding} */ (fault)) : words.summaries[status];
  const kept = verdict.receipts.filter(({ file }) => file === words.keptReceipt).length;
  const toPlace = element("a", { class: "button", href: "#fault-place" }, words.showPlace);

  return element(
    "section",
    { class: "verdict", "data-verdict": status, "data-tone": doubt ? "warn" : TONES[status] },
    element("span", { class: "seal", "aria-hidden": "true" }),
    element("h2", { tabindex: "-1" }, headline),
    element(
      "div",
      { class: "verdict-body" },
      ...(verdict.ok && verdict.names === "unsigned"
        ? [element("p", { class: "notice warn", "data-names": "unsigned" }, words.uncheckedNames)]
        : []),
      element("p", { class: "verdict-summary" }, summary),
      fault ? placeView(verdict, fault) : countsView(verdict),
      ...(fault && isProof ? [proofView(verdict, fault)] : []),
      ...keys.map((key) => keyView(key, standingOf(key), verdict)),
      ...(doubt ? [element("p", {}, element("b", {}, doubt[1]))] : []),
      ...(kept && verdict.ok
        ? [element("p", { "data-kept": `${kept}` }, fill(words.keptChecked, { count: kept }))]
        : []),
      ...(isUnreadable ? [] : [element("p", { class: "aside" }, words.limits)]),
      element("p", { class: "verdict-actions" }, ...(isPlaceShown ? [toPlace] : []), ...downloads(verdict)),
    ),
  );
}

/** @param {Verdict} verdict */
function countsView({ counts }) {
  const names = /** @type {const} */ (["matches", "deals", "receipts"]).filter((name) => counts[name]);
  const figures = names.map((name) => element("li", {}, element("b", {}, `${counts[name]}`), " ", words.counts[name]));
  return element("ul", { class: "verdict-counts" }, ...figures);
}

/**
 * @param {Verdict} verdict
 * @param {Finding} fault
 */
function placeView(verdict, fault) {
  const { place } = fault;
  const archive = archiveAtFault(verdict)?.body;
  const match = archive?.matches.find(({ id }) => id === place.match);
  const players = archive && match ? playersOf(archive, match) : null;
  const shown = {
    ...place,
    match: players ? `${pairName(players, 0)} – ${pairName(players, 1)} (${place.match})` : place.match,
    seat: place.seat === undefined ? undefined : (players?.[place.seat] ?? place.seat),
    card: place.card && actionName(place.card),
  };
  const names = /** @type {(keyof typeof words.place)[]} */ (Object.keys(words.place));
  /** @type {[string, string][]} */
  const rows = names.filter((name) => shown[name] !== undefined).map((name) => [words.place[name], `${shown[name]}`]);
  return valueList([...rows, [words.faultCode, code(fault.code)]]);
}

/**
 * @param {Verdict} verdict
 * @param {Finding} fault
 */
function proofView(verdict, { reason, expected, found }) {
  return element(
    "div",
    { class: "proof", "data-proof": "" },
    element("h3", {}, words.proofHeading),
    element("p", {}, words.proofs[reason === "lock_broken" ? "lock" : verdict.code === "chain" ? "chain" : "archive"]),
    ...(reason === "lock_broken" ? [firstDifference(expected, found)] : []),
    element("p", {}, words.proofUse),
  );
}

/**
 * A lock's words are `batak/1 lock ID COMMITMENT SEATING PLEDGE…`.
 * @param {string} signed
 * @param {string | null} rebuilt from the archive
 */
function firstDifference(signed, rebuilt) {
  const [atTheTable, inTheArchive] = [signed, rebuilt ?? ""].map((lock) => lock.split(" ").slice(2));
  const place = Math.max(
    0,
    inTheArchive.findIndex((word, at) => word !== atTheTable[at]),
  );
  return valueList([
    [words.whatDiffers, [words.place.shuffle, words.commitment, words.seating][place] ?? words.pledge],
    [words.lockAtTheTable, code(atTheTable[place] ?? words.none)],
    [words.lockInTheArchive, rebuilt ? code(inTheArchive[place]) : words.neverLocked],
  ]);
}

/**
 * @param {string} key
 * @param {KeyStanding} standing
 * @param {Verdict} verdict
 */
function keyView(key, standing, { step }) {
  const claim = step === "signature" ? words.carriesKey : words.signedWith;
  const whose = badge(KEY_TONES[standing], words.keyStandings[standing]);
  const attributes = { class: "verdict-key", "data-key-standing": standing };
  return element("p", attributes, element("span", {}, claim), code(fingerprint(key)), whose);
}

/** @param {Verdict} verdict */
function downloads(verdict) {
  const archives = verdict.archives.map(({ body }) => body);
  const receipts = verdict.receipts.map(({ body }) => body);
  if (!archives.length) return [];
  const { chain, matches } = archives[0];
  const round = chain && archives.length === 1 ? chain.round : null;
  const name = ["batak", chain?.tournament ?? matches[0]?.id, round].filter(Boolean).join("-");
  if (verdict.proof) return [downloadButton(words.downloadProof, `${name}-proof`, archives, receipts)];
  return [
    downloadButton(archives.length > 1 ? words.downloadAll : words.download, name, archives, []),
    ...(receipts.length ? [downloadButton(words.downloadWithReceipts, `${name}-receipts`, archives, receipts)] : []),
  ];
}

/**
 * Saves what was checked, and not what the server would send if asked again.
 * @param {string} label
 * @param {string} name
 * @param {object[]} archives
 * @param {object[]} receipts
 */
function downloadButton(label, name, archives, receipts) {
  const button = element("button", { type: "button", class: "button quiet" }, label);
  button.addEventListener("click", () => saveFiles(name, archives, receipts));
  return button;
}
