// Calls someone who is not looking. Browsers allow neither sound nor vibration until the page has been touched.

/** @type {AudioContext | undefined} */
let audio;

/** The choices made in the table's menu. */
function settings() {
  try {
    return JSON.parse(localStorage.getItem("batak:settings") ?? "{}");
  } catch {
    return {};
  }
}

export function allowChime() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

export function chime() {
  if (!audio) return;
  const { sound = true, vibration = true } = settings();
  if (vibration) navigator.vibrate?.([250, 120, 250]);
  if (!sound) return;
  allowChime();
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
