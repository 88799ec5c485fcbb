/** The cards on the table. Each keeps its node while it stays in one hand, and glides when it is dealt, played or won. */

import { SEATS } from "../engine/cards.js";
import { element, find } from "../site/dom.js";
import { cardFace } from "./art.js";
import { bySuit, centreOf, fanned, inHandOrder, inRows, inTrick } from "./geometry.js";
import { nameOf, openSeat, PLACES, placeOf } from "./seats.js";
import { state } from "./state.js";
import { words } from "./words.js";

/** @import { Box, Spot } from "./geometry.js" */
/** @import { View } from "./types.js" */

/**
 * @typedef {object} Piece
 * @property {string} key
 * @property {HTMLElement} zone
 * @property {string | null} card `null` for a back
 * @property {Spot} spot
 * @property {Spot} from where it comes from, if it is new
 * @property {Spot} [to] where it goes when it leaves
 * @property {number} [delay]
 * @property {Record<string, string>} attributes
 */

const GLIDE = /** @type {const} */ ({ duration: 260, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" });

const felt = find("#felt");
const trickZone = find("#trick");
const hands = Object.fromEntries(PLACES.map((place) => [place, find(`.seat.${place} .hand`)]));
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<string, Piece & {node: HTMLElement}>} */
let drawn = new Map();

/** @param {View} scene */
export function drawCards(scene) {
  const open = openSeat(scene);
  felt.dataset.open = open === null ? "none" : placeOf(open);
  const pieces = [...SEATS.flatMap((seat) => handPieces(scene, seat)), ...trickPieces(scene)];
  const next = new Map(pieces.map((piece) => [piece.key, { ...piece, node: nodeFor(piece) }]));
  for (const [key, piece] of drawn) if (!next.has(key)) takeAway(piece);
  // Backwards, so that a card that is put back can be placed before its neighbour.
  let following = null;
  for (const piece of [...next.values()].reverse()) {
    if (!piece.node.isConnected)
      piece.zone.insertBefore(piece.node, following?.zone === piece.zone ? following.node : null);
    if (!drawn.has(piece.key)) glideIn(piece);
    following = piece;
  }
  drawn = next;
}

/**
 * @param {View} scene
 * @param {number} seat
 * @returns {Piece[]}
 */
function handPieces(scene, seat) {
  const place = placeOf(seat);
  const zone = hands[place];
  const box = boxOf(zone);
  const isOpen = seat === openSeat(scene);
  const deck = { ...centreOf(boxOf(trickZone)), width: 30 };
  const held = isOpen ? scene.dummy : seat === scene.seat ? scene.hand : null;
  const label = isOpen ? words.openHandOf(nameOf(seat)) : words.hiddenHand(nameOf(seat), scene.counts[seat]);
  zone.setAttribute("aria-label", seat === scene.seat ? words.yourHand : label);
  zone.classList.toggle("due", scene.phase === "play" && scene.turn === seat && scene.legal.length > 0);
  if (!held) {
    return fanned(scene.counts[seat], box).map((spot, order) => {
      const key = `back ${scene.deal} ${place} ${order}`;
      return { key, zone, card: null, spot, from: deck, delay: order * 35, attributes: { class: "card back" } };
    });
  }
  const cards = inHandOrder(held);
  const spots = place === "left" || place === "right" ? bySuit(cards, box) : inRows(cards, box);
  const isMine = seat === scene.seat || (isOpen && scene.seat === scene.contract?.declarer);
  return cards.map((card, order) => {
    const putBack = drawn.get(`trick ${card}`)?.spot;
    return {
      key: `hand ${scene.deal} ${place} ${card}`,
      zone,
      card,
      spot: spots[order],
      from: putBack ?? (isOpen ? plateSpot(seat) : deck),
      delay: putBack ? 0 : order * 35,
      attributes: isMine ? playable(scene, card) : { class: "card", role: "img" },
    };
  });
}

/**
 * @param {View} scene
 * @param {string} card
 */
function playable(scene, card) {
  const isLegal = scene.legal.includes(card);
  const isForbidden = scene.legal.length > 0 && card in scene.forbidden;
  return {
    class: isForbidden ? "card forbidden" : "card",
    "data-action": card,
    "aria-disabled": String(!isLegal),
    "aria-pressed": String(card === state.lifted),
    tabindex: isLegal ? "0" : "-1",
  };
}

/**
 * @param {View} scene
 * @returns {Piece[]}
 */
function trickPieces({ trick, deal }) {
  if (!trick) return [];
  return trick.cards.map((card, order) => {
    const seat = (trick.leader + order) % 4;
    const place = placeOf(seat);
    return {
      key: `trick ${card}`,
      zone: trickZone,
      card,
      spot: inTrick(place, boxOf(trickZone)),
      from: drawn.get(`hand ${deal} ${place} ${card}`)?.spot ?? plateSpot(seat),
      to: trick.winner === undefined ? undefined : plateSpot(trick.winner),
      attributes: {
        class: `card from-${place}${seat === trick.winner ? " winner" : ""}`,
        role: "img",
        "aria-label": `${nameOf(seat)}: ${words.card(card)}`,
      },
    };
  });
}

/** @param {Piece} piece */
function nodeFor({ key, card, spot, attributes }) {
  let node = drawn.get(key)?.node;
  if (!node) {
    const face = card ? { "data-card": card, "aria-label": words.card(card) } : undefined;
    node = element("data-action" in attributes ? "button" : "div", face, ...(card ? [cardFace(card)] : []));
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  node.style.setProperty("--width", `${spot.width.toFixed(1)}px`);
  node.style.transform = transform(spot, spot.width);
  return node;
}

/** @param {Piece & {node: HTMLElement}} piece */
function glideIn({ node, from, spot, delay }) {
  if (stillness.matches) return;
  node.animate([{ transform: transform(from, spot.width), opacity: delay ? 0 : 1, offset: 0 }], { ...GLIDE, delay });
}

/** @param {Piece & {node: HTMLElement}} piece */
function takeAway({ node, spot, to }) {
  if (!to || stillness.matches) return node.remove();
  node.setAttribute("aria-hidden", "true");
  node.style.pointerEvents = "none"; // it passes over the hand that is to lead
  delete node.dataset.card;
  const gathering = node.animate([{ transform: transform(to, spot.width), opacity: 0 }], {
    duration: 300,
    easing: "ease-in",
  });
  gathering.onfinish = () => node.remove();
}

/**
 * @param {Spot} spot
 * @param {number} ownWidth
 */
function transform({ x, y, width, angle = 0 }, ownWidth) {
  return `translate(${Math.round(x)}px, ${Math.round(y)}px) rotate(${angle}deg) scale(${width / ownWidth})`;
}

/** @param {number} seat */
const plateSpot = (seat) => ({ ...centreOf(boxOf(find(`.seat.${placeOf(seat)} .plate`))), width: 30 });

/**
 * @param {HTMLElement} zone
 * @returns {Box}
 */
function boxOf(zone) {
  return { x: zone.offsetLeft, y: zone.offsetTop, width: zone.offsetWidth, height: zone.offsetHeight };
}
