// Calls someone who is not looking. Browsers allow neither sound nor vibration until the page has been touched.

import { load } from "../tables/fair-deal/storage.js";

/** @type {AudioContext | undefined} */
let audio;

export function allowChime() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

export function chime() {
  const { sound = true, vibration = true } = load("settings") ?? {}; // as chosen in the table's menu
  if (vibration) navigator.vibrate?.([250, 120, 250]);
  allowChime();
  if (!sound || audio?.state !== "running") return;
  for (const [index, frequency] of [659, 784, 1047].entries()) {
    const at = audio.currentTime + index * 0.18;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.3, at).exponentialRampToValueAtTime(0.001, at + 0.6);
    tone.connect(fade).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.6);
  }
}
