/** The verdict itself: what was found, where, and under whose key. */

import { element } from "../dom.js";
import { fingerprint } from "../fair/signing.js";
import { archiveAtFault } from "./archive-view.js";
import { actionName, faultText, pairName, playersOf } from "./naming.js";
import { badge, code, valueList } from "./pieces.js";
import { fill, words } from "./words.js";

/** @import { Finding } from "./checking/fault.js" */
/** @import { Verdict } from "./checking/verifier.js" */

const TONES = { verified: "good", reservations: "warn", fault: "bad", nothing: "plain" };

/**
 * @param {Verdict} verdict
 * @param {string[]} siteKeys newest first
 * @param {boolean} isPlaceShown whether the page marks the fault in a match
 */
export function verdictView(verdict, siteKeys, isPlaceShown) {
  const { status, fault, keys } = verdict;
  // A forger's file can be flawless, so another key never gets the green seal.
  const isForeign = verdict.counts.matches > 0 && keys.some((key) => !siteKeys.includes(key));
  const isUnreadable = fault && verdict.step === "format";
  const headline = isForeign ? words.foreign : isUnreadable ? words.unreadable : words.headlines[status];
  const summary = status === "fault" ? faultText(/** @type {Finding} */ (fault)) : words.summaries[status];
  const kept = verdict.receipts.filter(({ file }) => file === words.keptReceipt).length;
  const toPlace = element("a", { class: "button", href: "#fault-place" }, words.showPlace);

  return element(
    "section",
    { class: "verdict", "data-verdict": status, "data-tone": isForeign ? "warn" : TONES[status] },
    element("span", { class: "seal", "aria-hidden": "true" }),
    element("h2", { tabindex: "-1" }, headline),
    element(
      "div",
      { class: "verdict-body" },
      element("p", { class: "verdict-summary" }, summary),
      fault ? placeView(verdict, fault) : countsView(verdict),
      ...keys.map((key) => keyView(key, siteKeys, verdict)),
      ...(isForeign ? [element("p", {}, element("b", {}, words.otherKeyWarning))] : []),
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
 * @param {string} key
 * @param {string[]} siteKeys
 * @param {Verdict} verdict
 */
function keyView(key, siteKeys, { step }) {
  const isOwn = siteKeys.includes(key);
  const whose = isOwn
    ? badge("good", key === siteKeys[0] ? words.ownKey : words.earlierKey)
    : badge("bad", words.otherKey);
  const claim = step === "signature" ? words.carriesKey : words.signedWith;
  const attributes = { class: "verdict-key", "data-site-key": String(isOwn) };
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
  const buttons = [downloadButton(words.download, name, archives.length > 1 ? { archives } : archives[0])];
  if (receipts.length)
    buttons.push(downloadButton(words.downloadWithReceipts, `${name}-receipts`, { archives, receipts }));
  return buttons;
}

/**
 * Saves what was checked, and not what the server would send if asked again.
 * @param {string} label
 * @param {string} name
 * @param {object} content
 */
function downloadButton(label, name, content) {
  const button = element("button", { type: "button", class: "button quiet" }, label);
  button.addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([JSON.stringify(content)], { type: "application/json" }));
    element("a", { href, download: `${name}.json` }).click();
    URL.revokeObjectURL(href);
  });
  return button;
}
