/** What each sound is played on. It is no part of the launch. */

import type { Motion } from "../bindings";

export type Sound = Motion | "win" | "loss" | "tie" | "tap";

const VOLUME = 0.16;
const RATE = 22_050;

/** Tones that die away together, each to a third in `fade` seconds. Recorded when first heard. */
interface Voice {
  seconds: number;
  tones: { hertz: number; level: number; fade: number }[];
  recording?: AudioBuffer;
}

/** The bowl's hollow note under a seed's own click. */
const KNOCK: Voice = {
  seconds: 0.1,
  tones: [
    { hertz: 390, level: 1, fade: 0.016 },
    { hertz: 935, level: 0.45, fade: 0.008 },
    { hertz: 2600, level: 0.3, fade: 0.003 },
  ],
};

/** A thumb piano's C. */
const TINE: Voice = {
  seconds: 0.5,
  tones: [
    { hertz: 523, level: 0.55, fade: 0.11 },
    { hertz: 2825, level: 0.08, fade: 0.012 },
  ],
};

/** Semitones from that C, all on a five-note scale, so that tunes may overlap. */
const TUNES = {
  freeTurn: [4, 7, 12],
  capture: [7, 0, 9],
  claim: [0, 7, 12, 16],
  spare: [7, 4, 0],
  skip: [-5, -8],
  sweep: [-8, -5, -3, 0, 2, 4],
  win: [-5, 0, 4, 7, 4, 12],
  loss: [0, -3, -8, -5],
  tie: [0, -5, 0],
};
const RELAYS = [-5, -3, 0, 2, 4, 7, 4, 2, 0, -3];

let lastKnock = 0;
let lastRelay = 0;
let sown = 0;
let relays = 0;

export function perform(audio: AudioContext, sound: Sound) {
  const kind = typeof sound === "string" ? sound : sound.kind;
  if (kind === "tap") knock(audio, 1.3, 0.4);
  else if (kind === "relay") {
    sown = 0;
    // Relays play a tune that rises and falls, and leave out notes when they come too fast.
    const note = RELAYS[relays % RELAYS.length] as number;
    if (performance.now() - lastRelay < 160) return;
    lastRelay = performance.now();
    relays++;
    strike(audio, TINE, 2 ** (note / 12), 0, 0.55);
  } else if (kind === "lift") {
    sown = relays = 0;
    for (const delay of [0, 0.03, 0.07]) strike(audio, KNOCK, 3 + Math.random(), delay, 0.2);
  } else if (typeof sound !== "string" && sound.kind === "drop") {
    const rising = 1 + Math.min(sown++, 14) * 0.035 + Math.random() * 0.06;
    knock(audio, sound.to.length === 1 ? 0.66 : rising, relays > 1 ? 0.55 : 1);
  } else if (kind === "dropThrough") knock(audio, 0.66, 1);
  else if (kind in TUNES) {
    const gap = typeof sound === "string" ? 0.14 : 0.075;
    for (const [index, note] of TUNES[kind as keyof typeof TUNES].entries()) {
      strike(audio, TINE, 2 ** (note / 12), index * gap);
    }
  }
}

/** A seed on wood. `pitch` and `loudness` are shares of the usual. */
function knock(audio: AudioContext, pitch: number, loudness: number) {
  // At instant speed a whole sowing arrives at once, and should be one knock.
  if (performance.now() - lastKnock < (relays > 1 ? 95 : 40)) return;
  lastKnock = performance.now();
  strike(audio, KNOCK, pitch, 0, loudness);
}

function strike(audio: AudioContext, voice: Voice, pitch: number, delay: number, loudness = 1) {
  const source = audio.createBufferSource();
  const volume = audio.createGain();
  voice.recording ??= record(audio, voice);
  source.buffer = voice.recording;
  source.playbackRate.value = pitch;
  volume.gain.value = VOLUME * loudness;
  source.connect(volume).connect(audio.destination);
  source.start(audio.currentTime + delay);
}

function record(audio: AudioContext, { seconds, tones }: Voice) {
  const recording = audio.createBuffer(1, seconds * RATE, RATE);
  const samples = recording.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const time = index / RATE;
    let sum = 0;
    for (const { hertz, level, fade } of tones) {
      sum += level * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / fade);
    }
    samples[index] = sum * Math.min(1, time / 0.001, (seconds - time) / 0.02);
  }
  return recording;
}
