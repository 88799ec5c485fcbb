/** The table with all four hands open, as it stood just after a card was played. */

import { element, find } from "../site/dom.js";
import { words as tableWords } from "../tables/words.js";
import { ownSeat } from "./match.js";
import { contractText, drawnCard, nameAt, SUITS, trickNumber } from "./pieces.js";
import { words } from "./words.js";

/** @import { Deal, Verdict } from "./types.js" */

/** In playing order, which is counter-clockwise. */
const PLACES = ["bottom", "right", "top", "left"];

/** @param {number} seat */
const placeOf = (seat) => PLACES[(seat - ownSeat + 4) % 4];

/**
 * @param {Deal} deal
 * @param {number} played
 * @param {Verdict} [verdict] on the last card
 */
export function drawBoard(deal, played, verdict) {
  const soFar = deal.cards.slice(0, played);
  const last = soFar[soFar.length - 1];
  const gone = new Set(soFar.map(({ card }) => card));
  const better = verdict?.tricks_lost ? verdict.best : [];

  deal.hands.forEach((hand, seat) => {
    const held = hand.filter((card) => !gone.has(card)).reverse();
    const role = deal.contract ? words.roles[(seat - deal.contract.declarer + 4) % 4] : "";
    drawHand(seat, nameAt(deal, seat, played), held, better, role);
  });

  const trick = soFar.slice(4 * trickNumber(played) - 4).map(({ seat, card }) => {
    const marks = [`from-${placeOf(seat)}`];
    if (seat === last?.winner) marks.push("winner");
    if (card === last?.card && better.length) marks.push("costly");
    return drawnCard(card, ...marks);
  });
  find("#trick").replaceChildren(...trick);
  drawContract(deal, played, last?.taken ?? [0, 0]);
}

/** @type {(seat: number, name: string, held: string[], better: string[], role: string) => void} */
function drawHand(seat, name, held, better, role) {
  const place = find(`.sitter.${placeOf(seat)}`);
  const suits = SUITS.map((suit) => held.filter((card) => card[0] === suit)).filter((cards) => cards.length);
  /** @param {string} card */
  const drawn = (card) => element("span", {}, drawnCard(card, ...(better.includes(card) ? ["better"] : [])));
  find("bdi", place).textContent = name;
  find("p > span", place).textContent = role;
  find(".suits", place).ariaLabel = name;
  find(".suits", place).replaceChildren(...suits.map((cards) => element("div", {}, ...cards.map(drawn))));
}

/** @type {(deal: Deal, played: number, taken: number[]) => void} */
function drawContract(deal, played, taken) {
  const { contract } = deal;
  if (!contract) return find("#contract").replaceChildren(tableWords.auction);
  const declaring = contract.declarer % 2;
  find("#contract").replaceChildren(
    element("span", {}, ...contractText(contract, nameAt(deal, contract.declarer, played))),
    element("span", { class: "taken" }, words.taken(taken[declaring], taken[1 - declaring])),
  );
}
