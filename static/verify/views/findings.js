/** Beside the verdict: how far the checks came, and what they could not settle. */

import { element } from "../../site/dom.js";
import { STEPS } from "../checking/verifier.js";
import { words } from "../words.js";
import { pairName, playersOf } from "./naming.js";
import { badge, code, holding } from "./pieces.js";

/** @import { Reservation } from "../checking/fault.js" */
/** @import { Verdict } from "../checking/verifier.js" */

/** @param {Verdict} verdict */
export function stepsView(verdict) {
  const steps = STEPS.map((step) => {
    const [title, passed] = words.steps[step];
    const state = stateOf(step, verdict);
    const isPartial = step === "signature" && verdict.names === "unsigned";
    const text = state !== "passed" ? words.stepStates[state] : isPartial ? words.signedButForNames : passed;
    return element("li", { "data-step": step, "data-state": state }, element("b", {}, title), " ", text);
  });
  const list = element("ol", { class: "checks" }, ...steps);
  return element("section", { class: "panel" }, element("h2", {}, words.stepsHeading), list);
}

/**
 * @param {(typeof STEPS)[number]} step
 * @param {Verdict} verdict
 */
function stateOf(step, { ok, step: last, archives, receipts, counts }) {
  if (!ok && step === last) return "failed";
  if (STEPS.indexOf(step) > STEPS.indexOf(last)) return "unreached";
  const hasWork = {
    format: true,
    signature: archives.length + receipts.length > 0,
    shuffle: archives.some(({ body }) => body.shuffles.length),
    play: archives.some(({ body }) => body.matches.some(({ deals }) => deals.length)),
    chain: archives.length > 1,
    receipt: counts.receipts > 0,
  };
  return hasWork[step] ? "passed" : "empty";
}

/** @param {Verdict} verdict */
export function reservationViews({ reservations, reserved, archives, receipts }) {
  if (!reservations.length) return [];
  const players = new Map(archives.flatMap(({ body }) => body.matches.map((each) => [each.id, playersOf(body, each)])));
  const sent = new Set(
    receipts.filter(({ body }) => body.contribution).map(({ body }) => `${body.match} ${body.seat}`),
  );

  /** @param {Reservation} reservation */
  const placeView = ({ place: { match = "", seat } }) => {
    const names = players.get(match);
    if (!names) return element("li", {}, `${words.place.match} `, code(match));
    const pairs = `${pairName(names, 0)} – ${pairName(names, 1)}`;
    if (seat === undefined) return element("li", {}, pairs);
    const leftOut = sent.has(`${match} ${seat}`) ? [badge("bad", words.leftOut)] : [];
    return element("li", {}, element("b", {}, names[seat]), ` (${pairs}) `, ...leftOut);
  };

  const kinds = reservations.map((kind) => {
    const [title, meaning] = words.reservations[kind];
    const places = reserved.filter((each) => each.code === kind && each.place.match).map(placeView);
    const parts = [element("h3", {}, title), element("p", {}, meaning), holding(element("ul"), places)];
    return element("div", { class: "reservation", "data-reservation": kind }, ...parts);
  });
  return [element("section", { class: "panel" }, element("h2", {}, words.reservationsHeading), ...kinds)];
}
