/**
 * The server writes times in the site's zone. A viewer elsewhere sees their own, with its name.
 * @param {ParentNode} root
 */
export function showTimesInViewersZone(root) {
  const { lang, dataset } = document.documentElement;
  if (Intl.DateTimeFormat().resolvedOptions().timeZone === dataset.zone) return;
  /** @type {Intl.DateTimeFormatOptions} */
  const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZoneName: "short" };
  /** @type {Intl.DateTimeFormatOptions} */
  const full = { ...clock, weekday: "short", day: "numeric", month: "short" };
  for (const time of root.querySelectorAll("time")) {
    if (!time.dataset.style) continue;
    const format = time.dataset.style === "clock" ? clock : full;
    time.textContent = new Date(time.dateTime).toLocaleString(lang === "en" ? "en-GB" : lang, format);
  }
}
