import { inPageLanguage } from "../site/language.js";
import { english } from "./words.en.js";
import { turkish } from "./words.tr.js";

export let words = inPageLanguage(english, turkish);

/**
 * For the offline file, which would lose its verdict with a reload.
 * @param {string} language
 */
export function changeLanguage(language) {
  document.documentElement.lang = language;
  words = inPageLanguage(english, turkish);
}

/**
 * Fills in a sentence's `{blanks}`.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
