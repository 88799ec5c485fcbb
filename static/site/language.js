/**
 * Picks the page's language. Both sets of words must have the same shape, so the type check finds a missing one.
 * @template Words
 * @param {Words} english
 * @param {NoInfer<Words>} turkish
 * @returns {Words}
 */
export function inPageLanguage(english, turkish) {
  return document.documentElement.lang === "en" ? english : turkish;
}
