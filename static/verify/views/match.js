/** One match: a line that says how it stands, which opens onto its deals and its shuffle. */

import { MOST_DEALS } from "../../engine/rules.js";
import { element } from "../../site/dom.js";
import { rulesInForce } from "../../tables/rules-in-force.js";
import { lockAndKey, matchesByTable } from "../checking/shuffles.js";
import { fill, words } from "../words.js";
import { dealView } from "./deal.js";
import { faultText, pairName, playersOf, pointsText } from "./naming.js";
import { badge, disclosure } from "./pieces.js";
import { shuffleView } from "./shuffle.js";

/** @import { Finding } from "../checking/fault.js" */
/** @import { Archive, Match, Shuffle } from "../checking/format.js" */

/** No table plays more, and a faulty archive may list any number. */
const MOST_DEALS_SHOWN = MOST_DEALS + 1;

/**
 * @typedef {object} Standing
 * @property {"verified" | "reservations" | null} status `null` if a fault ended the checks
 * @property {Finding | null} fault this match's
 * @property {boolean} hasReceipt
 * @property {boolean} isOpen
 */

/**
 * @param {Archive} archive
 * @param {Match} match
 * @param {Shuffle} shuffle
 * @param {Standing} standing
 */
export function matchView(archive, match, shuffle, { status, fault, hasReceipt, isOpen }) {
  const players = playersOf(archive, match);
  const badges = [
    ...(fault ? [badge("bad", words.badges.fault)] : []),
    ...(status ? [badge(status === "verified" ? "good" : "warn", words.badges[status])] : []),
    ...(status && hasReceipt ? [badge("good", words.badges.receipt)] : []),
  ];
  const content = () => {
    const locked = lockAndKey(shuffle, matchesByTable(archive)(shuffle));
    const deals = match.deals.slice(0, MOST_DEALS_SHOWN);
    const isInADeal = fault?.place.deal !== undefined && fault.place.deal <= deals.length;
    const steps = () => [shuffleView(shuffle, locked, match, players)];
    const isShuffleAtFault = fault?.place.shuffle !== undefined;
    return [
      ...(fault && !isInADeal ? [element("p", { class: "notice bad", id: "fault-place" }, faultText(fault))] : []),
      element("p", { class: "aside" }, rulesInForce(match.rules).join(" · ")),
      disclosure("shuffle", [element("b", {}, words.shuffleHeading)], steps, isShuffleAtFault),
      ...deals.map((_, index) => dealView(match, players, locked.key, index + 1, fault)),
    ];
  };
  const view = disclosure(
    "audited",
    resultLine(players, match, endingText(match, players), ...badges),
    content,
    isOpen,
  );
  view.dataset.match = match.id;
  return view;
}

/**
 * @param {Match} match
 * @param {string[]} players
 */
export function endingText({ ending, loser_seat: loser, set_aside: wasSetAside, stand_ins: seats }, players) {
  const told = fill(words.endings[ending], { player: loser === null ? "?" : players[loser] });
  const absent = players.filter((_, seat) => Array.isArray(seats) && seats.includes(seat));
  return [
    told,
    ...(wasSetAside === true ? [words.setAside] : []),
    ...(absent.length ? [fill(words.stoodIn, { players: absent.join(", ") })] : []),
  ].join(" · ");
}

/**
 * @param {string[]} players
 * @param {{score: number[], winner: number | null}} result
 * @param {string} note
 * @param {Node[]} badges
 */
export function resultLine(players, { score, winner }, note, ...badges) {
  const sides = [0, 1].map((team) =>
    element(
      team === winner ? "b" : "span",
      { class: "audited-side" },
      element("bdi", {}, pairName(players, team)),
      element("span", {}, pointsText(score[team])),
    ),
  );
  return [
    element("span", { class: "audited-sides" }, ...sides),
    element("span", { class: "audited-note" }, element("span", {}, note), ...badges),
  ];
}
