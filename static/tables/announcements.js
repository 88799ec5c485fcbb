/** The game as a screen reader tells it. */

import { element, find } from "../site/dom.js";
import { headline, turnPrompt } from "./prompt.js";
import { nameOf, teamName, teams } from "./seats.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

const KEPT = 12;
const log = find("#announcements");

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  log.append(element("p", {}, text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

/**
 * @param {View | null} before
 * @param {View} view
 */
export function announceChange(before, view) {
  if (view.claim) announce(words.claimedBy(nameOf(view.claim.seat)));
  else if (before && (view.actions.length !== before.actions.length || view.deal !== before.deal))
    announce(lastMove(view));
  const row = view.sheet[view.sheet.length - 1];
  if (before && row && view.sheet.length > before.sheet.length) {
    const totals = teams().map((team) => `${teamName(team)} ${view.score[team]}`);
    announce(`${words.outcome(row.score[row.declarer % 2] > 0)}. ${words.total}: ${totals.join(", ")}.`);
  }
  if (view.result) announce(headline(view));
  else if (view.legal.length) announce(turnPrompt(view));
}

/** @param {View} view */
function lastMove(view) {
  const trick = view.trick?.cards.length ? view.trick : (view.last_trick ?? view.previous?.last_trick);
  if (trick) {
    const place = trick.cards.length - 1;
    const played = `${nameOf((trick.leader + place) % 4)}: ${words.card(trick.cards[place])}.`;
    return trick.winner === undefined ? played : `${played} ${words.tookTrick(nameOf(trick.winner))}.`;
  }
  if (view.contract?.trump) return words.trumpsNamed(nameOf(view.contract.declarer), view.contract.trump);
  const call = view.calls[view.calls.length - 1];
  return call ? `${nameOf(call[0])}: ${words.call(call[1])}.` : "";
}
