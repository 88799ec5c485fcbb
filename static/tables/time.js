/** The server's time, kept by a stopwatch: the phone's own clock may be wrong, so it is never read. */

let offset = Number.NEGATIVE_INFINITY;

/**
 * A message can only be late, so the reading that puts the server furthest ahead is the best.
 * @param {number} now
 */
export function hearServerTime(now) {
  offset = Math.max(offset, now - performance.now());
}

export function forgetServerTime() {
  offset = Number.NEGATIVE_INFINITY;
}

export function serverNow() {
  return performance.now() + offset;
}

/**
 * Minutes and seconds, rounded up so that 0:00 means that the time has run out.
 * @param {number} milliseconds
 */
export function minutesAndSeconds(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
