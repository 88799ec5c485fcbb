/** Fetches what has come of a match since it ended: ratings, a ruling, or a new table in its place. */

import { find } from "../site/dom.js";
import { hear } from "./connection.js";
import { state, update } from "./state.js";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 20_000;

let latestAsked = 0;

export function listenToNews() {
  hear("result_news", () => state.view?.phase === "over" && fetchNews());
}

/** Asks again until the result is settled, since a busy or restarted server settles it without a word. */
export async function fetchNews(wait = FIRST_WAIT_MS) {
  const asked = ++latestAsked;
  const news = await fetch(find("#result").dataset.news ?? "")
    .then((answer) => (answer.ok ? answer.json() : null))
    .catch(() => null);
  if (asked !== latestAsked) return;
  if (news) update({ news });
  if (news?.is_settled) return;
  setTimeout(() => asked === latestAsked && fetchNews(Math.min(2 * wait, LONGEST_WAIT_MS)), wait);
}
