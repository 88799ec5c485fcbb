/** The rematch, on the result's slip. The server holds its one state; this shows it and sends the player's answer. */

import { find } from "../site/dom.js";
import { inPageLanguage } from "../site/language.js";

/**
 * @typedef {object} Rematch
 * @property {number} seat the viewer's
 * @property {("yes" | "no" | "asked")[] | null} answers by seat, or null while nobody wants one
 * @property {number[]} computers
 * @property {number[]} unready those who are for it, but are away or have yet to agree to its stakes
 * @property {boolean} unrated it would not be rated, though the table was opened as rated
 * @property {string | null} room its waiting room, if there is something to settle there
 * @property {string | null} match the match that it has become, if the viewer plays in it
 * @property {boolean} began_without the viewer
 *
 * @typedef {{ok?: boolean, message?: string, rematch?: Rematch | null}} Answer
 * @typedef {Pick<import("../vendor/socket.io/socket.io.esm.min.js").Socket, "on" | "timeout" | "connected">} Line
 */

const ANSWER_MS = 6000;

const words = inPageLanguage(
  {
    rematch: "Rematch",
    unratedRematch: "Unrated rematch",
    waiting: "Waiting…",
    toTheRoom: "Waiting room",
    toTheTable: "Go to the table",
    decline: "No, thanks",
    withdraw: "Withdraw",
    again: "Another match, in the same seats?",
    unrated: "The rematch will earn no Elo or çekirdek.",
    begun: "The rematch has begun.",
    begunWithout: "The rematch has begun without you.",
    youDeclined: "You are not in the rematch.",
    notSent: "That did not reach the server. Try again.",
    want: (/** @type {string} */ names) => `For a rematch: ${names}.`,
    awaited: (/** @type {string} */ names) => `Waiting for ${names}.`,
    declined: (/** @type {string} */ names) => `Not playing: ${names}.`,
  },
  {
    rematch: "Rövanş",
    unratedRematch: "Puansız rövanş",
    waiting: "Bekleniyor…",
    toTheRoom: "Bekleme odası",
    toTheTable: "Masaya git",
    decline: "Hayır",
    withdraw: "Vazgeç",
    again: "Aynı yerlerde bir maç daha?",
    unrated: "Rövanş Elo ve çekirdek kazandırmaz.",
    begun: "Rövanş başladı.",
    begunWithout: "Rövanş siz olmadan başladı.",
    youDeclined: "Rövanşta yoksunuz.",
    notSent: "Sunucuya ulaşılamadı. Yeniden deneyin.",
    want: (names) => `Rövanş isteyen: ${names}.`,
    awaited: (names) => `Beklenen: ${names}.`,
    declined: (names) => `Oynamıyor: ${names}.`,
  },
);

/**
 * @param {Rematch} rematch
 * @param {(seat: number) => string} nameOf
 */
function news({ seat, answers, computers, unready, unrated, match, began_without }, nameOf) {
  if (match) return words.begun;
  if (began_without) return words.begunWithout;
  if (!answers) return unrated ? words.unrated : words.again;
  const others = [0, 1, 2, 3].filter((each) => each !== seat && !computers.includes(each));
  /** @type {(phrase: (names: string) => string, seats: number[]) => string} */
  const naming = (phrase, seats) => (seats.length ? phrase(seats.map(nameOf).join(", ")) : "");
  const saying = (/** @type {string} */ answer) => others.filter((each) => answers[each] === answer);
  const declined = naming(words.declined, saying("no"));
  if (answers[seat] === "yes") return `${declined} ${naming(words.awaited, [...saying("asked"), ...unready])}`.trim();
  return `${answers[seat] === "no" ? words.youDeclined : declined} ${naming(words.want, saying("yes"))}`.trim();
}

/**
 * Does nothing on a page without templates/lobby/rematch.html.
 * @param {Line} socket
 * @param {string} matchId
 * @param {(seat: number) => string} nameOf
 */
export function followRematch(socket, matchId, nameOf) {
  if (!document.querySelector("#rematch")) return;
  const part = find("#rematch");
  const line = find("p", part);
  const yes = /** @type {HTMLButtonElement} */ (find("#rematch-yes"));
  const no = /** @type {HTMLButtonElement} */ (find("#rematch-no"));
  /** @type {Rematch | null} */
  let shown = null;

  const isIn = () => shown?.answers?.[shown.seat] === "yes";
  const goToTable = (/** @type {{match: string}} */ { match }) => location.assign(`/tables/${match}`);

  /** @param {Rematch | null} rematch */
  function show(rematch) {
    // The last player may have agreed while this phone was locked.
    if (rematch?.match && isIn() && !shown?.match) goToTable({ match: rematch.match });
    shown = rematch;
    part.hidden = !rematch;
    if (!rematch) return;
    const offer = rematch.unrated ? words.unratedRematch : words.rematch;
    const meanwhile = rematch.room ? words.toTheRoom : words.waiting;
    line.textContent = news(rematch, nameOf);
    yes.textContent = rematch.match ? words.toTheTable : isIn() || rematch.room ? meanwhile : offer;
    yes.disabled = rematch.began_without || (isIn() && !rematch.room);
    no.textContent = isIn() ? words.withdraw : words.decline;
    no.disabled = !rematch.answers || rematch.answers[rematch.seat] === "no";
  }

  /**
   * @param {string} event
   * @param {object} [payload]
   * @returns {Promise<Answer>}
   */
  async function ask(event, payload) {
    if (!socket.connected) return {};
    const asked = socket.timeout(ANSWER_MS).emitWithAck(event, { match: matchId, ...payload });
    const answer = await asked.catch(() => ({}));
    if (answer.ok) show(answer.rematch);
    return answer;
  }

  /** @param {boolean} wants */
  async function reply(wants) {
    const { ok, message } = await ask("rematch_answer", { wants, unrated: Boolean(shown?.unrated) });
    if (!ok) line.textContent = message ?? words.notSent;
  }

  yes.addEventListener("click", () => {
    if (shown?.match) goToTable({ match: shown.match });
    else if (shown?.room) location.assign(`/lobby/${shown.room}`);
    else reply(true);
  });
  no.addEventListener("click", () => reply(false));

  const follow = () => ask("rematch_follow");
  // A moment later, so that the page has asked to join first and knows the players' names.
  socket.on("connect", () => setTimeout(follow));
  socket.on("rematch", follow);
  socket.on("view", (/** @type {{phase: string}} */ { phase }) => phase === "over" && follow());
  socket.on("lobby_match", goToTable);
  follow();
}
