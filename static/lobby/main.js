// Keeps a lobby page up to date, holds the visitor's seat while it is open, and takes them to their match.
import { refresh, socket } from "../site/live.js";

/** @param {string} name */
function marked(name) {
  return document.querySelector(`[${name}]`)?.getAttribute(name);
}

/** @param {{match: string}} ready */
function goToTable({ match }) {
  location.replace(`/tables/${match}`);
}

async function follow() {
  const wasSeated = Boolean(marked("data-seated"));
  const ack = await socket.emitWithAck("lobby_follow", { table: marked("data-lobby") ?? "" });
  // The fourth player may have sat down while this phone was locked.
  if (ack.match && wasSeated) goToTable(ack);
  else refresh();
}

const followQuietly = () => follow().catch(() => {}); // offline: reconnecting follows again
socket.on("connect", followQuietly);
socket.on("lobby", refresh);
socket.on("lobby_match", goToTable);
if (socket.connected) followQuietly();
