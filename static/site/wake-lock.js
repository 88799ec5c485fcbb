// WebKit grants the lock only during a tap, and sends no click for a tap on plain text.
const TAPS = ["click", "touchend", "keydown"];

/**
 * Keeps the screen from locking while the page is in view. Call it once.
 * @returns {boolean} whether the browser can: none can on plain http, nor an iPhone before iOS 16.4
 */
export function keepScreenOn() {
  const locks = navigator.wakeLock;
  if (!locks) return false;
  let isHeld = false;

  async function ask() {
    if (isHeld || document.hidden) return;
    isHeld = true;
    try {
      const lock = await locks.request("screen");
      lock.addEventListener("release", () => {
        isHeld = false;
      });
    } catch {
      isHeld = false; // no tap yet, or the battery is low: the next tap asks again
    }
  }

  for (const tap of TAPS) document.addEventListener(tap, ask, { capture: true, passive: true });
  document.addEventListener("visibilitychange", ask); // hiding the page releases the lock
  ask();
  return true;
}
