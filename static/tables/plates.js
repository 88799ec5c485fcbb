/** Each seat's name plate: who it is, what they have called, whether they are there, and their clock. */

import { SEATS } from "../engine/cards.js";
import { element, find } from "../site/dom.js";
import { cue } from "./cues.js";
import { fill } from "./fill.js";
import { nameOf, occupantOf, openSeat, placeOf, SITTERS } from "./seats.js";
import { state } from "./state.js";
import { minutesAndSeconds, serverNow } from "./time.js";
import { words } from "./words.js";

/** @import { Clock, View } from "./types.js" */

/** @param {number} seat */
const plateOf = (seat) => find(`.seat.${placeOf(seat)} .plate`);

/** @param {View} scene */
export function drawPlates(scene) {
  for (const seat of SEATS) {
    const plate = plateOf(seat);
    plate.dataset.seat = String(seat);
    plate.classList.toggle("on-turn", scene.turn === seat);
    plate.classList.toggle("empty", scene.phase === "waiting" && !scene.seated[seat]);
    fill(find(".name", plate), nameOf(seat));
    const tags = Object.entries(tagsOf(scene, seat)).filter(([, text]) => text);
    fill(find(".tags", plate), ...tags.map(([kind, text]) => element("span", { class: `tag ${kind}` }, String(text))));
  }
}

/**
 * @param {View} scene
 * @param {number} seat
 */
function tagsOf(scene, seat) {
  const { level } = SITTERS[occupantOf(seat)];
  const computer = level && words.computerAt(level);
  if (scene.result || scene.status === "void" || scene.status === "pending") return { computer };
  const isWaiting = scene.phase === "waiting";
  const isAway = isOffline(seat);
  const isAwaited = isWaiting && (!scene.seated[seat] || (isAway && scene.play_by !== null));
  const hasStandIn = scene.stand_ins.includes(seat);
  const call = scene.phase === "auction" && new Map(scene.calls).get(seat);
  const contract = scene.phase === "auction" ? null : scene.contract;
  return {
    computer,
    [call === "pass" ? "passed" : "call"]: call && words.call(call),
    contract: contract?.declarer === seat && words.contractOf(contract.bid),
    open: openSeat(scene) === seat && words.openHand,
    dealer: scene.phase === "auction" && scene.dealer === seat && !call && words.dealer,
    seated: isWaiting && scene.seated[seat] && !isAway && words.seated,
    awaited: isAwaited && words.awaited,
    offline: isAway && scene.seated[seat] && !isAwaited && !hasStandIn && words.offline,
    "stand-in": hasStandIn && words.standIn,
    said: state.said?.seat === seat && state.said.text,
    devices: state.devices[seat] > 1 && words.devices(state.devices[seat]),
  };
}

/**
 * A page that is cut off knows nothing of the others.
 * @param {number} seat
 */
export const isOffline = (seat) => state.link === "up" && state.devices[seat] === 0 && !SITTERS[seat].level;

/**
 * @param {Clock} clock
 * @param {number} seat
 */
export function timeLeft(clock, seat) {
  const used = seat === clock.seat ? Math.max(0, (clock.paused_at ?? serverNow()) - clock.starts_at) : 0;
  return { move: Math.max(0, clock.move_ms - used), reserve: clock.reserves[seat] - Math.max(0, used - clock.move_ms) };
}

let wasHurried = false;

/** @param {View} view */
export function drawClocks({ clock, result, stand_ins, seat: own }) {
  let isHurried = false;
  for (const seat of SEATS) {
    const plate = plateOf(seat);
    const face = find(".clock", plate);
    // The computer cannot run out of time, and its label needs the room.
    face.hidden = !clock || result !== null || stand_ins.includes(seat) || SITTERS[occupantOf(seat)].level !== null;
    plate.dataset.clock = "stopped";
    if (!clock || result) continue;
    const { move, reserve } = timeLeft(clock, seat);
    // With the line down the time is unknown: a server that has stopped gives it all back.
    const isKnown = state.link === "up";
    const isRunning = isKnown && seat === clock.seat && !state.summing;
    if (isRunning) plate.dataset.clock = clock.paused_at ? "paused" : move ? "move" : "reserve";
    plate.style.setProperty("--left-to-move", isRunning ? (move / clock.move_ms).toFixed(3) : "0");
    const seconds = move < 100_000 ? String(Math.ceil(move / 1000)) : minutesAndSeconds(move);
    fill(find(".move", face), ...(isRunning && move ? [seconds] : []));
    fill(find(".reserve", face), isKnown ? minutesAndSeconds(reserve) : "–:––");
    isHurried ||= seat === own && plate.dataset.clock === "reserve";
  }
  if (isHurried && !wasHurried) cue("hurry");
  wasHurried = isHurried;
}
