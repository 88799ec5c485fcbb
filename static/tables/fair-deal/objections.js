/** What this browser noted about a match beside its receipt. An objection is said at once, and again in the verdict. */

import { find } from "../../site/dom.js";
import { meetKey } from "../../verify/known-keys.js";
import { state, update } from "../state.js";
import { words } from "../words.js";
import { auditWords } from "./audit-words.js";
import { load, save } from "./storage.js";

/**
 * @typedef {keyof typeof OBJECTIONS} Objection
 *
 * @typedef {object} Notes
 * @property {boolean} isPractice as first seen, so that a server cannot call a match practice to take a move back
 * @property {string | null} event
 * @property {Objection[]} objections
 * @property {boolean} [didResign]
 */

export const OBJECTIONS = { ...words.lockFaults, left_out: words.leftOut, ...auditWords.objections };

const { match: thisMatch = "", event = null } = find("[data-saves]").dataset;
/** @type {Set<string>} */
const alreadySaid = new Set();

/**
 * @param {string} match
 * @returns {Notes | null}
 */
export const notesOf = (match) => load(`notes:${match}`);

/** @param {{match: string, practice?: unknown}} view */
export function beginNotes({ match, practice }) {
  const notes = notesOf(match) ?? { isPractice: Boolean(practice), event, objections: [] };
  if (!notesOf(match)) save(`notes:${match}`, notes);
  return notes;
}

/**
 * @param {string} match
 * @param {Objection} objection
 */
export function objectTo(match, objection) {
  const notes = beginNotes({ match });
  if (!notes.objections.includes(objection)) {
    save(`notes:${match}`, { ...notes, objections: [...notes.objections, objection] });
  }
  say(OBJECTIONS[objection]);
}

/** @param {string} key */
export function watchKey(key) {
  if (!meetKey(key)) say(auditWords.keyChanged);
}

export function tellOfNoStorage() {
  say(auditWords.noStorage);
}

/**
 * Once on a page, and without hiding a warning that is still unread.
 * @param {string} text
 */
function say(text) {
  if (!alreadySaid.has(text)) update({ alarm: `${state.alarm} ${text}`.trim() });
  alreadySaid.add(text);
}

find('[data-does="resign"]').addEventListener("click", () => {
  save(`notes:${thisMatch}`, { ...beginNotes({ match: thisMatch }), didResign: true });
});
