/** The verdict: a button on the result, and the dialog that it opens. The verify page has the long form. */

import { element, find } from "../../site/dom.js";
import { meetKey } from "../../verify/known-keys.js";
import { keyNotice } from "../../verify/views/key-notice.js";
import { faultText } from "../../verify/views/naming.js";
import { words } from "../../verify/words.js";
import { fill } from "../fill.js";
import { auditWords } from "./audit-words.js";
import { notesOf, OBJECTIONS } from "./objections.js";

/** @import { Finding } from "../../verify/checking/fault.js" */
/** @import { Verdict } from "../../verify/checking/verifier.js" */
/** @import { Receipt } from "./receipt.js" */
/** @import { View } from "../types.js" */

/** @typedef {{view: View, verdict: Verdict, receipt: Receipt | null, isKept: boolean}} Audit */

const panel = find("#audit");

/** @param {string} text */
const line = (text) => element("p", {}, text);

/**
 * @param {"checking" | "waiting"} state
 * @param {string} headline
 * @param {string[]} reasons
 */
export function drawWait(state, headline, ...reasons) {
  draw(state, headline, reasons.map(line));
}

/** @param {Audit} audit */
export function drawVerdict(audit) {
  const { view, verdict, receipt, isKept } = audit;
  const fault = faultIn(audit);
  const objections = objectionsIn(audit);
  // Other tables of a duplicate round share this one's deals, but not its ending or its ruling.
  const reserved = verdict.reserved.filter(
    ({ code, place }) => code === "missing_contribution" || (place.match ?? view.match) === view.match,
  );
  const reservations = [...new Set(reserved.map(({ code }) => code))].map((code) => words.reservations[code]);
  const newKey = receipt && !meetKey(receipt.site_key) ? receipt.site_key : null;

  const state = fault
    ? "fault"
    : objections.length
      ? "objected"
      : newKey
        ? "changed"
        : reserved.length
          ? "reservations"
          : "verified";
  const headlines = { ...words.headlines, objected: auditWords.objected, changed: words.keyDoubts.changed[0] };
  draw(state, headlines[state], [
    ...(fault ? [line(fault)] : objections.length ? [] : [line(receipt ? auditWords.agrees : auditWords.noReceipt)]),
    ...(verdict.proof
      ? [element("p", { "data-proof": "" }, element("b", {}, `${words.proofHeading}. `), words.proofUse)]
      : []),
    ...objections.map(line),
    ...reservations.map(([title, meaning]) => element("p", {}, element("b", {}, `${title}. `), meaning)),
    ...(receipt && !receipt.contribution && !objections.length ? [line(auditWords.cameLater)] : []),
    ...(newKey ? [keyNotice(newKey, () => drawVerdict(audit))] : []),
    ...(isKept ? [] : [line(auditWords.notKept)]),
    element("p", { class: "limits" }, words.limits),
  ]);
  const warning = fault ?? objections[0] ?? (newKey ? auditWords.keyChanged : isKept ? null : auditWords.notKept);
  fill(find("#verdict-warning"), ...(warning ? [warning] : []));
}

/**
 * @param {keyof typeof auditWords.inShort} state
 * @param {string} headline
 * @param {HTMLElement[]} lines
 */
function draw(state, headline, lines) {
  for (const part of [panel, find("#verdict")]) part.dataset.verdict = state;
  fill(find("#verdict span"), auditWords.inShort[state]);
  fill(find("#audit-verdict"), element("h3", {}, headline), ...lines);
  find("[data-saves]").hidden = !notesOf(find("[data-saves]").dataset.match ?? "");
}

/** @param {Audit} audit */
function faultIn({ view, verdict }) {
  if (verdict.fault) return `${faultText(verdict.fault)} ${placeOf(verdict.fault)}`.trim();
  const told = verdict.archives.flatMap(({ body }) => body.matches).find(({ id }) => id === view.match);
  if (!told) return auditWords.otherArchive;
  const isAsShown = told.winner === view.result?.winner && `${told.score}` === `${view.result.score}`;
  return isAsShown ? null : auditWords.otherResult;
}

/** @param {Finding} fault */
function placeOf({ place }) {
  const parts = /** @type {const} */ (["deal", "trick"]).filter((name) => place[name]);
  return parts.length ? `(${parts.map((name) => `${words.place[name]} ${place[name]}`).join(", ")})` : "";
}

/**
 * What no archive can show, since only this browser knows it.
 * @param {Audit} audit
 */
function objectionsIn({ view, verdict, receipt }) {
  const notes = notesOf(view.match);
  const objections = new Set(notes?.objections);
  if (!receipt?.contribution) return [...objections].map((objection) => OBJECTIONS[objection]);
  const isMissing = verdict.reserved.some(
    ({ code, place }) => code === "missing_contribution" && place.match === view.match && place.seat === receipt.seat,
  );
  // A match stopped before its deal may have closed while the contribution was on its way.
  if (isMissing && view.dealer !== null) objections.add("left_out");
  const isSaidToResign = receipt.ending === "resigned" && receipt.loser_seat === receipt.seat;
  const resignation = isSaidToResign && !notes?.didResign ? [auditWords.didNotResign] : [];
  return [...[...objections].map((objection) => OBJECTIONS[objection]), ...resignation];
}
