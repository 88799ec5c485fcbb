/** The line to the server. Every time that it may have missed something, the page joins again and gets a whole view. */

import { find } from "../site/dom.js";
import { io } from "../vendor/socket.io/socket.io.esm.min.js";
import { update } from "./state.js";
import { forgetServerTime } from "./time.js";
import { words } from "./words.js";

/** @import { Answer, Presence, View } from "./types.js" */

const ANSWER_MS = 6000;
const RETRY_MS = 2000;

export const match = find("#table").dataset.match ?? "";
export const socket = io({
  autoConnect: false,
  query: { table: match }, // so that a proxy can send the whole table to one process
  transports: ["websocket", "polling"],
  tryAllTransports: true,
  reconnectionDelay: 400,
  reconnectionDelayMax: RETRY_MS,
  timeout: ANSWER_MS,
});

/**
 * Nothing is queued while the line is down: what is still worth sending is decided after the next join.
 * @param {string} event
 * @param {object} [payload]
 * @returns {Promise<Answer | null>} `null` if no answer came
 */
export async function ask(event, payload = {}) {
  if (!socket.connected) return null;
  const line = socket.id;
  try {
    return await socket.timeout(ANSWER_MS).emitWithAck(event, { match, ...payload });
  } catch {
    if (socket.id === line) redial();
    return null;
  }
}

/**
 * Asks for something that the player chose to do, and tells them if it was not done.
 * @param {string} event
 * @param {object} [payload]
 */
export async function request(event, payload) {
  const answer = await ask(event, payload);
  if (!answer?.ok) update({ alarm: answer?.message ?? words.notSent });
  return answer?.ok === true;
}

/**
 * @template Payload
 * @param {string} event
 * @param {(payload: Payload) => void} listener
 */
export function hear(event, listener) {
  socket.on(event, listener);
}

/** A line can be dead long before the heartbeat notices. */
function redial() {
  socket.disconnect().connect();
}

/** @param {(view: View, hasJustJoined: boolean) => void} receive */
export function connect(receive) {
  async function join() {
    const answer = await ask("join");
    if (!answer) return;
    if (!answer.view || !answer.presence) {
      update({ alarm: answer.message });
      if (answer.error !== "not_found") setTimeout(join, RETRY_MS);
      return;
    }
    forgetServerTime();
    update({ link: "up", devices: answer.presence.devices });
    receive(answer.view, true);
  }

  socket.on("connect", join);
  socket.on("connect_error", () => {
    update({ link: "down" });
    if (!socket.active) setTimeout(redial, RETRY_MS);
  });
  socket.on("disconnect", () => {
    update({ link: "down" });
    // Socket.IO does not come back by itself when it was the server that hung up.
    setTimeout(() => socket.active || socket.connect(), RETRY_MS);
  });
  socket.on("view", (/** @type {View} */ view) => receive(view, false));
  socket.on("presence", (/** @type {Presence} */ { devices }) => update({ devices }));

  addEventListener("online", redial);
  addEventListener("offline", () => update());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (socket.connected) join();
    else redial();
  });
  socket.connect();
}
