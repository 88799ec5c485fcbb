/** Table talk: fixed phrases on the speaker's plate during play, and free text afterwards, whose last line shows on the result. */

import { element, find } from "../site/dom.js";
import { announce } from "./announcements.js";
import { hear, request } from "./connection.js";
import { openDialog } from "./dialogs.js";
import { fill } from "./fill.js";
import { nameOf } from "./seats.js";
import { settings } from "./settings.js";
import { state, update, updateAfter } from "./state.js";
import { words } from "./words.js";

/** @import { View } from "./types.js" */

const PHRASE_MS = 5000;
const LINES_KEPT = 30;
const form = /** @type {HTMLFormElement} */ (find("#chat form"));
const lines = find("#chat ul");
let unread = 0;

export function listenToTalk() {
  const phrases = Object.entries(words.phrases).map(([phrase, text]) => {
    const button = element("button", { class: "button", "data-does": "close" }, text);
    button.addEventListener("click", () => request("say", { phrase }));
    return button;
  });
  fill(find("#talk .buttons"), ...phrases);
  find("#talk").addEventListener("opened", () => lines.scrollTo(0, lines.scrollHeight));

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await request("chat", { text: new FormData(form).get("text") })) form.reset();
  });

  hear(
    "talk",
    (/** @type {{seat: number, phrase?: keyof typeof words.phrases, text?: string}} */ { seat, phrase, text }) => {
      if (settings.muteTalk && seat !== state.view?.seat) return;
      const said = text ?? words.phrases[phrase ?? "hello"];
      announce(`${nameOf(seat)}: ${said}`);
      if (state.view?.phase === "over") return write(seat, said);
      update({ said: { seat, text: said } });
      updateAfter(PHRASE_MS, "said", null);
    },
  );
}

/** @param {View} view */
export function drawTalk({ seat, dealer, practice, phase }) {
  const mayTalk = seat !== null && !practice;
  const mayWrite = mayTalk && phase === "over" && dealer !== null;
  find('#menu [data-opens="talk"]').hidden = !mayTalk;
  for (const part of ["#chat", "#open-chat"]) find(part).hidden = !mayWrite;
  if (openDialog()?.id === "talk") unread = 0;
  fill(find("#open-chat b"), ...(unread ? [String(unread)] : []));
}

/**
 * @param {number} seat
 * @param {string} said
 */
function write(seat, said) {
  const parts = () => [element("b", {}, element("bdi", {}, nameOf(seat))), `: ${said}`];
  lines.append(element("li", {}, ...parts()));
  if (lines.childElementCount > LINES_KEPT) lines.firstElementChild?.remove();
  lines.scrollTop = lines.scrollHeight;
  fill(find("#last-said"), ...parts());
  if (seat !== state.view?.seat) unread += 1;
  update();
}
