/** Sound and vibration. The sounds are made here, so there is nothing to download. */

import { settings } from "./settings.js";

/** Notes are [hertz, start, length], in seconds; a vibration is on and off, in milliseconds. */
const CUES = {
  card: { volume: 0.12, notes: [[170, 0, 0.07]], vibration: [] },
  turn: {
    volume: 0.16,
    notes: [
      [784, 0, 0.25],
      [1047, 0.11, 0.4],
    ],
    vibration: [60],
  },
  hurry: { volume: 0.22, notes: [0, 0.2, 0.4].map((start) => [988, start, 0.14]), vibration: [150, 80, 150] },
};

/** @type {AudioContext | null} */
let audio = null;

/** Browsers allow neither sound nor vibration until the page has been touched. */
export function allowCues() {
  if (settings.sound) audio ??= new AudioContext();
  if (audio?.state !== "running") audio?.resume();
}

/** @param {keyof typeof CUES} name */
export function cue(name) {
  const { volume, notes, vibration } = CUES[name];
  if (settings.vibration && vibration.length && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibration);
  if (!settings.sound || audio?.state !== "running") return;
  for (const [frequency, start, length] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
