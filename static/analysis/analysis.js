/** Asks the server for the analysis, and follows it deal by deal until it is whole. */

import { find } from "../site/dom.js";
import { deals } from "./match.js";
import { get, post } from "./requests.js";
import { words } from "./words.js";

/** @import { Analysis } from "./types.js" */

const PAUSE_MS = 700;
const { analysis: url = "" } = find("#review").dataset;
const retry = find("#progress button");

/** @param {(analysis: Analysis) => void} onNews */
export function followAnalysis(onNews) {
  let solved = 0;

  /** @param {(url: string) => Promise<Analysis | {message: string}>} request */
  async function look(request) {
    const answer = await request(url);
    if ("message" in answer) return drawProgress(solved, answer.message, true);
    const solvedNow = answer.deals.filter(Boolean).length;
    if (solvedNow > solved) onNews(answer);
    solved = solvedNow;
    if (answer.ahead === null) return drawProgress(solved, words.failed, true);
    drawProgress(solved, answer.ahead ? words.queued(answer.ahead) : words.working(solved, deals.length), false);
    setTimeout(look, PAUSE_MS, get);
  }

  function ask() {
    drawProgress(solved, words.working(solved, deals.length), false);
    look(post);
  }

  retry.addEventListener("click", ask);
  addEventListener("online", () => retry.hidden || solved === deals.length || ask());
  ask();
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
