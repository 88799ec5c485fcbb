/** Asks the server for the analysis, and follows it deal by deal until it is whole. */

import { find } from "../site/dom.js";
import { deals } from "./match.js";
import { words } from "./words.js";

/** @import { Analysis, Hindsight } from "./types.js" */

const PAUSE_MS = 700;
const { analysis: url = "", token = "" } = find("#review").dataset;
const retry = find("#progress button");

/** @param {(hindsights: (Hindsight | null)[]) => void} onNews */
export function followAnalysis(onNews) {
  let solved = 0;

  /** @param {"POST" | "GET"} method */
  async function look(method) {
    const answer = await fetchAnalysis(method);
    if ("message" in answer) return drawProgress(solved, answer.message, true);
    const solvedNow = answer.deals.filter(Boolean).length;
    if (solvedNow > solved) onNews(answer.deals);
    solved = solvedNow;
    if (answer.ahead === null) return drawProgress(solved, words.failed, true);
    drawProgress(solved, answer.ahead ? words.queued(answer.ahead) : words.working(solved, deals.length), false);
    setTimeout(look, PAUSE_MS, "GET");
  }

  function ask() {
    drawProgress(solved, words.working(solved, deals.length), false);
    look("POST");
  }

  retry.addEventListener("click", ask);
  addEventListener("online", () => retry.hidden || solved === deals.length || ask());
  ask();
}

/** @type {(method: string) => Promise<Analysis | {message: string}>} */
async function fetchAnalysis(method) {
  try {
    return await (await fetch(url, { method, headers: { "X-CSRFToken": token } })).json();
  } catch {
    return { message: words.unreachable };
  }
}

/** @type {(solved: number, message: string, hasStopped: boolean) => void} */
function drawProgress(solved, message, hasStopped) {
  const [line, bar] = [find("#progress p"), find("#progress progress")];
  find("#progress").hidden = solved === deals.length;
  find("#progress").classList.toggle("warn", hasStopped);
  if (line.textContent !== message) line.textContent = message; // or a screen reader says it at every look
  bar.setAttribute("max", String(deals.length));
  bar.setAttribute("value", String(solved));
  bar.hidden = hasStopped;
  retry.hidden = !hasStopped;
}
