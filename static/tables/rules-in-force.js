/** A match's rules in words, a phrase each, for the table and the verifier. */

import { inPageLanguage } from "../site/language.js";

/** @typedef {(rules: import("../engine/rules.js").Rules) => string[]} Phrases */

/** @param {number} count */
const dealCount = (count) => (count === 1 ? "1 deal" : `${count} deals`);

/** @type {Phrases} */
const english = (rules) => [
  rules.target ? `First to ${rules.target}, in at most ${dealCount(rules.deals)}` : dealCount(rules.deals),
  ...(rules.scoring ? ["A point a trick"] : []),
  ...(rules.thirteen_wins ? ["A 13 that is bid and made wins outright"] : []),
  `After a trick is trumped, whoever follows suit ${rules.raise_after_ruff ? "must still" : "need not"} play higher`,
];
/** @type {Phrases} */
const turkish = (rules) => [
  rules.target ? `Hedef ${rules.target} puan, en çok ${rules.deals} dağıtım` : `${rules.deals} dağıtım`,
  ...(rules.scoring ? ["El başına bir puan"] : []),
  ...(rules.thirteen_wins ? ["13 deyip yapan maçı doğrudan kazanır"] : []),
  `Koz çakıldıktan sonra yükseltmek ${rules.raise_after_ruff ? "yine zorunlu" : "zorunlu değil"}`,
];

/** @type {Phrases} */
export const rulesInForce = (rules) => inPageLanguage(english, turkish)(rules);
