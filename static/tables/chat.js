/** Table talk: fixed phrases on the speaker's plate during play, and free text on the result's slip afterwards. */

import { element, find } from "../site/dom.js";
import { announce } from "./announcements.js";
import { hear, request } from "./connection.js";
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

export function listenToTalk() {
  const phrases = Object.entries(words.phrases).map(([phrase, text]) => {
    const button = element("button", { class: "button", "data-does": "close" }, text);
    button.addEventListener("click", () => request("say", { phrase }));
    return button;
  });
  fill(find("#talk .buttons"), ...phrases);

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
      if (state.view?.phase === "over") return write(element("b", {}, element("bdi", {}, nameOf(seat))), `: ${said}`);
      update({ said: { seat, text: said } });
      updateAfter(PHRASE_MS, "said", null);
    },
  );

  hear("rematch", (/** @type {{seats: number[]}} */ { seats }) => {
    if (seats.length) write(element("i", {}, words.rematchAsked(seats.map(nameOf).join(", "))));
  });
}

/** @param {View} view */
export function drawTalk({ seat, dealer, practice }) {
  find('[data-opens="talk"]').hidden = seat === null || !!practice;
  find("#chat").hidden = seat === null || !!practice || dealer === null;
  document.querySelector("#rematch")?.toggleAttribute("hidden", seat === null);
}

/** @param {...(Element | string)} parts */
function write(...parts) {
  lines.append(element("li", {}, ...parts));
  if (lines.childElementCount > LINES_KEPT) lines.firstElementChild?.remove();
  lines.scrollTop = lines.scrollHeight;
}
