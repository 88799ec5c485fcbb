/** Cards and seats. A card is its own name, suit then rank: `SA`, `HT`, `C2`. */

export const SUITS = ["S", "H", "D", "C"];
export const SEATS = [0, 1, 2, 3];
export const HAND_SIZE = 13;
export const DECK = SUITS.flatMap((suit) => [..."23456789TJQKA"].map((rank) => suit + rank));

/** A card's place in the new deck. Within a suit, the higher place is the higher card. */
export const PLACE = Object.fromEntries(DECK.map((card, place) => [card, place]));

/** @param {string[]} cards */
export function sortHand(cards) {
  return [...cards].sort((one, other) => PLACE[one] - PLACE[other]);
}
