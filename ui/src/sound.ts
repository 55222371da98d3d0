import type { Step } from "./bindings";

export type Sound = Step | "win" | "loss" | "tie" | "tap";

const VOLUME = 0.16;
const IDLE_MILLISECONDS = 3000;
/** Hertz of a five-note scale, on which any run of notes is sweet. */
const SCALE = [262, 294, 330, 392, 440, 523, 587, 659, 784, 880, 1047];
const TUNES = {
  freeTurn: [7, 8, 10],
  capture: [8, 5, 9],
  skip: [3, 2],
  sweep: [2, 3, 4, 5, 6, 7],
  win: [3, 5, 7, 8, 7, 10],
  loss: [5, 4, 2, 3],
  tie: [5, 3, 5],
};

let enabled = true;
let context: AudioContext | undefined;
let idle = 0;
let lastKnock = 0;
let sown = 0;

export function setSound(on: boolean) {
  enabled = on;
  if (!on) rest();
}

/** Plays quietly, or not at all on a hidden page or a device without audio. */
export function playSound(sound: Sound) {
  const kind = typeof sound === "string" ? sound : sound.kind;
  if (!enabled || document.hidden || kind === "end") return;
  // Opening the audio device can take a while, and must not hold up the frame that shows a tap.
  if (context) perform(context, sound);
  else requestAnimationFrame(() => setTimeout(() => open() && playSound(sound)));
}

function open() {
  try {
    context ??= new AudioContext();
    document.addEventListener("visibilitychange", rest);
  } catch {
    // The game is whole without sound.
  }
  return context;
}

/** A running context keeps the audio hardware awake even in silence. */
function rest() {
  context?.suspend().catch(() => {});
}

function perform(audio: AudioContext, sound: Sound) {
  if (audio.state !== "running") audio.resume().catch(() => {});
  clearTimeout(idle);
  idle = window.setTimeout(rest, IDLE_MILLISECONDS);

  const kind = typeof sound === "string" ? sound : sound.kind;
  if (kind === "tap") knock(audio, 520, 0.4);
  else if (kind === "lift") {
    sown = 0;
    for (const delay of [0, 0.03, 0.07]) ring(audio, 1500 + Math.random() * 900, delay, 0.03, 0.2);
  } else if (typeof sound !== "string" && sound.kind === "drop") {
    const inStore = sound.to.length === 1;
    knock(audio, inStore ? 250 : 380 + Math.min(sown++, 14) * 14 + Math.random() * 24, 1);
  } else if (kind in TUNES) {
    const gap = typeof sound === "string" ? 0.14 : 0.075;
    TUNES[kind as keyof typeof TUNES].forEach((note, index) => {
      pluck(audio, SCALE[note] as number, index * gap);
    });
  }
}

/** A seed on wood: the bowl's hollow note under the seed's own click. */
function knock(audio: AudioContext, pitch: number, loudness: number) {
  // At instant speed a whole sowing arrives at once, and should be one knock.
  if (performance.now() - lastKnock < 40) return;
  lastKnock = performance.now();
  ring(audio, pitch, 0, 0.1, loudness);
  ring(audio, pitch * 2.4, 0, 0.05, loudness * 0.45);
  ring(audio, 2300 + Math.random() * 700, 0, 0.02, loudness * 0.3);
}

/** A thumb piano's tine. */
function pluck(audio: AudioContext, pitch: number, delay: number) {
  ring(audio, pitch, delay, 0.6, 0.55);
  ring(audio, pitch * 5.4, delay, 0.08, 0.08);
}

function ring(audio: AudioContext, pitch: number, delay: number, lasts: number, loudness: number) {
  const start = audio.currentTime + delay;
  const tone = audio.createOscillator();
  const envelope = audio.createGain();
  tone.frequency.value = pitch;
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * loudness, start + 0.002);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + lasts);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + lasts);
}
