/** One deal as the shuffle gives it: four hands, the auction and the tricks. */

import { SEATS, SUITS } from "../../engine/cards.js";
import { FORCED_BID } from "../../engine/deal.js";
import { element } from "../../site/dom.js";
import { cardFace, suitSign } from "../../tables/art.js";
import { replayDeal } from "../checking/replay.js";
import { fill, words } from "../words.js";
import { actionName, faultText, scoreText } from "./naming.js";
import { disclosure } from "./pieces.js";

/** @import { Deal, Trick } from "../../engine/deal.js" */
/** @import { Finding } from "../checking/fault.js" */
/** @import { Match } from "../checking/format.js" */

/** Red and black alternate. */
const SUIT_ORDER = ["S", "H", "C", "D"];

/**
 * @param {Match} match
 * @param {string[]} players
 * @param {string} key
 * @param {number} number
 * @param {Finding | null} fault this match's
 */
export function dealView(match, players, key, number, fault) {
  const { score } = match.deals[number - 1];
  const own = fault?.place.deal === number ? fault : null;
  const summary = [
    element("b", {}, fill(words.deal, { number })),
    element("span", { class: "deal-score" }, score ? scoreText(score) : words.unfinished),
  ];
  const content = () => {
    const { deal } = replayDeal(match, key, number);
    const hands = element("div", { class: "dealt" }, ...SEATS.map((seat) => handView(deal, players, seat, own)));
    const first = element("div", {}, hands, ...auctionView(deal, players));
    const body = element("div", { class: "deal-body" }, first, ...tricksView(deal, players, own));
    return own ? [element("p", { class: "notice bad", id: "fault-place" }, faultText(own)), body] : [body];
  };
  return disclosure("deal", summary, content, number === (fault?.place.deal ?? 1));
}

/**
 * @param {Deal} deal
 * @param {string[]} players
 * @param {number} seat
 * @param {Finding | null} fault
 */
function handView(deal, players, seat, fault) {
  const roles = [
    seat === deal.dealer && words.dealer,
    deal.trump && seat === deal.declarer && words.declarer,
    deal.trump && seat === (deal.declarer + 2) % 4 && words.openHand,
  ];
  const cards = SUIT_ORDER.flatMap((suit) => deal.dealt[seat].filter((card) => card[0] === suit).reverse());
  const faces = cards.map((card) => {
    const classes = card === fault?.place.card ? "dealt-card at-fault" : "dealt-card";
    return element("span", { class: classes, role: "img", "aria-label": actionName(card) }, cardFace(card));
  });
  const caption = [element("bdi", {}, players[seat]), element("span", {}, roles.filter(Boolean).join(", "))];
  return element(
    "figure",
    {},
    element("figcaption", {}, ...caption),
    element("div", { class: "dealt-hand" }, ...faces),
  );
}

/**
 * @param {Deal} deal
 * @param {string[]} players
 */
function auctionView(deal, players) {
  if (!deal.calls.length) return [];
  const calls = deal.calls.map(({ seat, call }) =>
    element("li", {}, element("bdi", {}, players[seat]), " ", element("b", {}, actionName(call))),
  );
  const list = element("ol", { class: "calls", "aria-label": words.auction }, ...calls);
  if (!deal.trump) return [list];
  const tricks = deal.taken[deal.declarer % 2];
  const values = { player: players[deal.declarer], bid: deal.bid, suit: actionName(deal.trump), tricks };
  const contract = fill(deal.bid === FORCED_BID ? words.forcedContract : words.contract, values);
  const outcome = deal.isOver ? fill(tricks >= deal.bid ? words.made : words.failed, values) : "";
  return [list, element("p", {}, contract, " ", element("b", {}, outcome))];
}

/**
 * @param {Deal} deal
 * @param {string[]} players
 * @param {Finding | null} fault
 */
function tricksView(deal, players, fault) {
  if (!deal.trump) return [];
  const heads = [words.trick, ...players].map((name) => element("th", { scope: "col", title: name }, name));
  const rows = deal.tricks.map((trick, index) => {
    const here = fault?.place.trick === index + 1 ? fault.place : null;
    const cells = SEATS.map((seat) =>
      element("td", {}, here?.seat === seat && here.card ? chip(here.card, ["at-fault"]) : playedCard(trick, seat)),
    );
    return element("tr", here ? { class: "at-fault" } : {}, element("th", { scope: "row" }, `${index + 1}`), ...cells);
  });
  const parts = [
    element("caption", {}, words.tricksCaption),
    element("thead", {}, element("tr", {}, ...heads)),
    element("tbody", {}, ...rows),
  ];
  return [element("table", { class: "tricks" }, ...parts)];
}

/**
 * @param {Trick} trick
 * @param {number} seat
 */
function playedCard({ leader, cards, winner }, seat) {
  const card = cards[(seat - leader + 4) % 4];
  if (!card) return "";
  const marks = /** @type {const} */ (["led", "took"]).filter((mark) => seat === (mark === "led" ? leader : winner));
  return chip(card, marks, ...marks.map((mark) => words[mark]));
}

/**
 * @param {string} card at a fault, any text
 * @param {string[]} classes
 * @param {string[]} notes for a screen reader
 */
function chip(card, classes, ...notes) {
  const face = SUITS.includes(card[0]) && card.length === 2 ? [suitSign(card[0]), card[1].replace("T", "10")] : ["?"];
  const label = [actionName(card), ...notes].join(", ");
  const colour = "HD".includes(card[0]) ? "red" : "black";
  return element(
    "span",
    { class: ["played", colour, ...classes].join(" "), role: "img", "aria-label": label },
    ...face,
  );
}
