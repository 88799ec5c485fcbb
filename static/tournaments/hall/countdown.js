const DAY_SECONDS = 24 * 60 * 60;
const days = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "day", unitDisplay: "long" });

/**
 * In each set of clocks, shows the first that is still running.
 * @param {ParentNode} root
 * @param {number} now the server's time, in milliseconds
 */
export function showCountdowns(root, now) {
  for (const clocks of root.querySelectorAll(".clocks")) {
    let isTaken = false;
    for (const countdown of clocks.querySelectorAll("p")) {
      const seconds = Math.ceil((Date.parse(countdown.dataset.until ?? "") - now) / 1000);
      countdown.hidden = isTaken || seconds <= 0;
      if (countdown.hidden) continue;
      isTaken = true;
      countdown.classList.toggle("urgent", seconds <= 60);
      countdown.querySelector("b")?.replaceChildren(inWords(seconds));
    }
  }
}

/** @param {number} seconds */
function inWords(seconds) {
  if (seconds >= 2 * DAY_SECONDS) return days.format(Math.round(seconds / DAY_SECONDS));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const clock = [minutes, seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return hours ? `${hours}:${clock}` : clock;
}
