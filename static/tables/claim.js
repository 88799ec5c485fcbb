/** "The rest are mine": the offer, the question that guards it, and the cards that all four are then shown. */

import { element, find } from "../site/dom.js";
import { cardFace } from "./art.js";
import { request } from "./connection.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { fill } from "./fill.js";
import { inHandOrder } from "./geometry.js";
import { nameOf } from "./seats.js";
import { state } from "./state.js";
import { words } from "./words.js";

/** @import { Claim, View } from "./types.js" */

/** The answer may lie where the offer did, and a player taps twice from habit. */
const SECOND_TAP_MS = 700;
const question = find("#claiming");

export const claiming = { claim: () => request("claim", { version: state.view?.version }) };

export function listenToClaiming() {
  const yes = find('[data-does="claim"]');
  question.addEventListener("opened", () => {
    fill(find("p", question), words.claimOf(state.view?.hand.length ?? 0));
    yes.toggleAttribute("disabled", true);
    setTimeout(() => yes.toggleAttribute("disabled", false), SECOND_TAP_MS);
  });
}

/** @param {View} scene */
export function drawClaim({ can_claim, legal }) {
  const isOffered = can_claim && legal.length > 0 && !state.held;
  find("#offer-claim").hidden = !isOffered;
  if (!isOffered && openDialog() === question) closeDialog();
}

/** @param {Claim} claim */
export function claimedCards({ seat: claimant, hands }) {
  const rows = [0, 2, 1, 3].map((step) => {
    const seat = (claimant + step) % 4;
    const cards = inHandOrder(hands[seat]).map((card) =>
      element("div", { class: "card", role: "img", "aria-label": words.card(card), "data-face": card }, cardFace(card)),
    );
    const name = element("bdi", { class: step ? "" : "claimant" }, nameOf(seat));
    return element("li", { "data-seat": String(seat) }, name, element("div", { class: "cards" }, ...cards));
  });
  const heading = element("p", { class: "claimed-by" }, words.claimedBy(nameOf(claimant)));
  return element("div", {}, heading, element("ul", { class: "claimed" }, ...rows));
}
