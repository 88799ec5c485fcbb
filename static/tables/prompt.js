/** The line that says what is happening, and what the player is to do. */

import { find } from "../site/dom.js";
import { fill } from "./fill.js";
import { isStoodIn, nameOf, openSeat, pairName } from "./seats.js";
import { state } from "./state.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

const line = find("#prompt");
const title = document.title;

/** @param {View | null} scene */
export function drawPrompt(scene) {
  const [tone, text] = promptFor(scene);
  line.dataset.tone = tone;
  fill(line, text.charAt(0).toLocaleUpperCase(document.documentElement.lang) + text.slice(1));
}

/**
 * The tab's title calls a player who is looking elsewhere. A hidden tab gets no frames, so this is not part of a redraw.
 * @param {View} view
 */
export function callFromTitle(view) {
  document.title = view.legal.length && !state.unseated ? `● ${words.yourTurn} · ${title}` : title;
}

/**
 * @param {View | null} scene
 * @returns {[tone: "plain" | "turn" | "remark", text: string]}
 */
function promptFor(scene) {
  if (state.link === "down") return ["remark", state.pending ? words.offlineWithMove : lineFault()];
  if (!scene || state.unseated) return ["plain", ""];
  if (isStoodIn(scene)) return ["remark", words.absence.stoodIn];
  if (state.hint) return ["remark", state.hint];
  if (scene.clock?.paused_at && !scene.result) return ["remark", words.paused];
  if (state.lifted) return ["turn", words.tapAgain(actionName(scene, state.lifted))];
  if (scene.trick?.winner !== undefined) {
    const { winner } = scene.trick;
    return ["plain", winner === scene.seat ? words.youTookTrick : words.tookTrick(nameOf(winner))];
  }
  if (state.pending || scene.turn === null) return ["plain", ""];
  return [state.view?.legal.length ? "turn" : "plain", turnPrompt(scene)];
}

const lineFault = () => (navigator.onLine ? words.awaitingServer : words.noNetwork);

/**
 * @param {View} view
 * @param {string} action
 */
function actionName({ phase }, action) {
  if (phase === "play") return words.card(action);
  return phase === "trump" ? words.trumpIs(action) : words.call(action);
}

/** @param {View} view */
export function turnPrompt(view) {
  const { turn, seat, phase, contract } = view;
  if (turn === null) return "";
  if (contract && turn === openSeat(view)) {
    return seat === contract.declarer ? words.playFromOpenHand : words.playsOpenHand(nameOf(contract.declarer));
  }
  if (phase === "auction") return turn === seat ? words.yourCall : words.calling(nameOf(turn));
  if (phase === "trump") return turn === seat ? words.nameTrumps : words.namingTrumps(nameOf(turn));
  if (turn !== seat) return words.playing(nameOf(turn));
  return seat === contract?.declarer ? words.playFromOwnHand : words.yourTurn;
}

/** @param {View} view */
export function headline({ result, seat, status }) {
  if (!result || status === "void") return words.voided;
  const ruling = state.news?.ruling;
  if (!ruling && result.ending === "stopped") return words.stopped;
  const { winner, forfeit } = ruling ?? { winner: result.winner, forfeit: result.ending === "forfeit" };
  if (winner === null) return forfeit ? words.noWinner : words.drawn;
  if (seat === null) return words.pairWon(pairName(winner));
  return winner === seat % 2 ? words.youWon : words.youLost;
}
