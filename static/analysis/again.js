/** Trying a moment again. The moves are kept in the address, and the server is asked for one step at a time. */

import { element, find } from "../site/dom.js";
import { load } from "../tables/fair-deal/storage.js";
import { words as tableWords } from "../tables/words.js";
import { drawContract, drawHand, drawTrick } from "./board.js";
import { names, ownSeat } from "./match.js";
import { drawnAction, points } from "./pieces.js";
import { post } from "./requests.js";
import { words } from "./words.js";

/** @import { Attempt } from "./types.js" */

const PACE_MS = 700;
const { step: url = "", scored: inTheMatch = "null" } = find("#review").dataset;
const seatNames = names.map((_, seat) => (seat === ownSeat ? words.you : words.computer));

/** @type {string[]} */
let moves = location.hash.split(/[#.]/).filter(Boolean);
/** How many moves stood at each of the person's choices. */
let choices = [0];
let latest = 0;

/** @type {(wanted: string[], goOn?: boolean) => Promise<void>} */
async function play(wanted, goOn = false) {
  const asked = ++latest;
  find("#legal").replaceChildren();
  /** @type {[Attempt | {message: string}, unknown]} */
  const [answer] = await Promise.all([
    post(url, { moves: wanted.join(" "), ...(goOn ? { go_on: "yes" } : {}) }),
    new Promise((resume) => setTimeout(resume, goOn ? PACE_MS : 0)),
  ]);
  if (asked !== latest) return;
  if ("message" in answer)
    return drawPrompt(
      answer.message,
      button(words.retry, () => play(wanted, goOn)),
    );
  moves = answer.moves;
  history.replaceState(null, "", `#${moves.join(".")}`);
  draw(answer);
  if (!answer.scored && !answer.legal.length) play(moves, true);
}

/** @param {Attempt} view */
function draw(view) {
  const { contract, hand, dummy, counts, trick, last_trick: last, legal, scored, calls } = view;
  const openSeat = contract && dummy ? (contract.declarer + 2) % 4 : null;
  for (const [seat, count] of counts.entries()) {
    const held = seat === ownSeat ? hand : seat === openSeat ? dummy : null;
    const isOurs = seat === openSeat && contract?.declarer === ownSeat;
    drawHand(seat, isOurs ? words.you : seatNames[seat], held ? [...held].reverse() : count, contract);
  }
  const shown = trick?.cards.length ? { ...trick, winner: null } : last;
  drawTrick(
    shown?.cards.map((card, place) => ({ seat: (shown.leader + place) % 4, card })) ?? [],
    shown?.winner ?? null,
  );
  drawContract(contract, seatNames[contract?.declarer ?? 0], view.taken);
  const said = calls.map(([seat, call]) => element("li", {}, `${seatNames[seat]} `, drawnAction(call)));
  find("#calls").replaceChildren(...said);
  find("#take-back").ariaDisabled = find("#restart").ariaDisabled = String(!moves.length);
  if (scored) return drawPrompt(comparison(scored));
  if (!legal.length) return drawPrompt(words.thinking);
  /** @param {string} action */
  const choose = (action) => {
    if (legal.length > 1) choices.push(moves.length);
    play([...moves, action]);
  };
  const inOrder = dummy ? [...legal].reverse() : legal;
  const prompt =
    view.phase === "trump" ? words.nameTrumps : view.turn === ownSeat ? tableWords.yourTurn : words.playOpenHand;
  drawPrompt(prompt, ...inOrder.map((action) => button(drawnAction(action), () => choose(action))));
}

/** @type {(text: string, ...buttons: HTMLElement[]) => void} */
function drawPrompt(text, ...buttons) {
  find("#prompt").textContent = text;
  find("#legal").replaceChildren(...buttons);
  find("#legal").scrollIntoView({ block: "nearest" });
}

/** @type {(label: Node | string, press: () => void) => HTMLElement} */
function button(label, press) {
  const node = element("button", { class: "button quiet" }, label);
  // The next choice may appear under the finger before a double tap is over.
  node.addEventListener("click", ({ detail }) => detail < 2 && press());
  return node;
}

/** @param {number[]} scored */
function comparison(scored) {
  const ours = (/** @type {number[]} */ score) => `${points(score[ownSeat % 2])} : ${points(score[1 - (ownSeat % 2)])}`;
  const before = JSON.parse(inTheMatch);
  return [words.thisTime(ours(scored)), ...(before ? [words.inTheMatch(ours(before))] : [])].join(" ");
}

find("#take-back").addEventListener("click", () => play(moves.slice(0, choices.pop() ?? 0)));
find("#restart").addEventListener("click", () => {
  choices = [0];
  play([]);
});
document.body.classList.toggle("four-colours", Boolean(load("settings")?.fourColours));
play(moves);
