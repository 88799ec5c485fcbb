/** A match's rules in words, a phrase each, for the table and the verifier. */

import { inPageLanguage } from "../site/language.js";

/** @typedef {(rules: import("../engine/rules.js").Rules) => string[]} Phrases */

/** @type {Phrases} */
const english = (rules) => [
  `${rules.deals} deals`,
  `After a trick is trumped, whoever follows suit ${rules.raise_after_ruff ? "must still" : "need not"} play higher`,
];
/** @type {Phrases} */
const turkish = (rules) => [
  `${rules.deals} dağıtım`,
  `Koz çakıldıktan sonra yükseltmek ${rules.raise_after_ruff ? "yine zorunlu" : "zorunlu değil"}`,
];

export const rulesInForce = inPageLanguage(english, turkish);
