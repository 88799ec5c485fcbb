/** What is always in sight: the score, the deal, trumps, the contract and each side's tricks. */

import { element, find } from "../site/dom.js";
import { suitSign } from "./art.js";
import { fill } from "./fill.js";
import { points } from "./notes.js";
import { nameOf, teamName, teams } from "./seats.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

const DEFENDERS_NEED = 2;

/** @param {View} scene */
export function drawScoreboard(scene) {
  const { contract } = scene;
  const isHidden = scene.secret && scene.seat === null;
  const [ours, theirs] = teams().map((team) => figure(teamName(team), isHidden ? "?" : points(scene.score[team])));
  const deal = figure(scene.last_deal ? words.lastDeal : words.deal, `${scene.deal}/${scene.rules.deals}`);
  const target = scene.rules.target ? [figure(words.target, String(scene.rules.target))] : [];
  fill(find("#score"), ours, theirs, deal, ...target);

  const trump = contract?.trump;
  const trumps = trump
    ? figure(scene.broken ? words.broken : words.unbroken, suitSign(trump), words.suit(trump))
    : figure(words.trumps, "–");
  const bid = contract ? figure(nameOf(contract.declarer), words.contractOf(contract.bid)) : figure(words.auction, "–");
  fill(find("#contract"), trumps, bid, ...teams().map((team) => tricks(scene, team)));
}

/**
 * A side's tricks, out of those that it needs to stay out of the red until it has them.
 * @param {View} scene
 * @param {number} team
 */
function tricks({ contract, taken }, team) {
  if (!contract?.trump) return figure(teamName(team), "–");
  const needed = contract.declarer % 2 === team ? contract.bid : DEFENDERS_NEED;
  const isReached = taken[team] >= needed;
  const rest = isReached ? words.enoughTricks : words.outOf(needed);
  const node = figure(teamName(team), String(taken[team]), element("small", {}, rest));
  node.classList.toggle("reached", isReached);
  return node;
}

/**
 * @param {string} label
 * @param {...(Node | string)} value
 */
function figure(label, ...value) {
  return element("span", { class: "figure" }, element("span", {}, label), " ", element("b", {}, ...value), " ");
}
