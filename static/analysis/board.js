/** The table with all four hands open, as it stood just after a card was played. */

import { element, find } from "../site/dom.js";
import { words as tableWords } from "../tables/words.js";
import { ownSeat } from "./match.js";
import { contractText, drawnCard, nameAt, SUITS, trickNumber } from "./pieces.js";
import { words } from "./words.js";

/** @import { Contract, Deal, Verdict } from "./types.js" */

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
    drawHand(seat, nameAt(deal, seat, played), held, deal.contract, better);
  });

  const trick = soFar.slice(4 * trickNumber(played) - 4);
  drawTrick(trick, last?.winner ?? null, better.length ? last.card : null);
  drawContract(deal.contract, nameAt(deal, deal.contract?.declarer ?? 0, played), last?.taken ?? [0, 0]);
}

/** @type {(cards: {seat: number, card: string}[], winner: number | null, costly?: string | null) => void} */
export function drawTrick(cards, winner, costly) {
  const drawn = cards.map(({ seat, card }) =>
    drawnCard(
      card,
      `from-${placeOf(seat)}`,
      ...(seat === winner ? ["winner"] : []),
      ...(card === costly ? ["costly"] : []),
    ),
  );
  find("#trick").replaceChildren(...drawn);
}

/**
 * @param {number} seat
 * @param {string} name
 * @param {string[] | number} held the cards, or how many lie face down
 * @param {Contract | null} contract
 * @param {string[]} [better]
 */
export function drawHand(seat, name, held, contract, better = []) {
  const place = find(`.sitter.${placeOf(seat)}`);
  /** @param {string} card */
  const faceUp = (card) => drawnCard(card, ...(better.includes(card) ? ["better"] : []));
  const fans =
    typeof held === "number"
      ? [Array.from({ length: held }, () => element("span", { class: "card back" }))]
      : SUITS.map((suit) => held.filter((card) => card[0] === suit).map(faceUp));
  const drawn = fans.filter((fan) => fan.length).map((fan) => fan.map((card) => element("span", {}, card)));
  find("bdi", place).textContent = name;
  find("p > span", place).textContent = contract?.trump ? words.roles[(seat - contract.declarer + 4) % 4] : "";
  find(".suits", place).ariaLabel = name;
  find(".suits", place).replaceChildren(...drawn.map((fan) => element("div", {}, ...fan)));
}

/** @type {(contract: Contract | null, declarer: string, taken: number[]) => void} */
export function drawContract(contract, declarer, taken) {
  if (!contract?.trump) return find("#contract").replaceChildren(tableWords.auction);
  const declaring = contract.declarer % 2;
  find("#contract").replaceChildren(
    element("span", {}, ...contractText(contract, declarer)),
    element("span", { class: "taken" }, words.taken(taken[declaring], taken[1 - declaring])),
  );
}
