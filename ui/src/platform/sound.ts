import type { Sound } from "./instruments";

const IDLE_MILLISECONDS = 3000;
const OPENING_MILLISECONDS = 700;

let enabled = true;
let context: AudioContext | undefined;
let idle = 0;
let instruments: typeof import("./instruments") | undefined;

export function setSound(on: boolean) {
  enabled = on;
  if (!on) rest();
  // Opening the audio device stalls the page, so it is done before play if there is time.
  else if (!context)
    setTimeout(() => enabled && !context && open() && rest(), OPENING_MILLISECONDS);
}

/** Plays quietly, or not at all on a hidden page or a device without audio. */
export function playSound(sound: Sound) {
  const kind = typeof sound === "string" ? sound : sound.kind;
  if (!enabled || document.hidden || kind === "end") return;
  if (context && instruments) {
    if (context.state !== "running") context.resume().catch(() => {});
    clearTimeout(idle);
    idle = window.setTimeout(rest, IDLE_MILLISECONDS);
    instruments.perform(context, sound);
  } else {
    // The frame that shows the tap goes out first.
    requestAnimationFrame(() => setTimeout(() => playFirst(sound).catch(() => {})));
  }
}

async function playFirst(sound: Sound): Promise<void> {
  if (!open()) return;
  instruments = await import("./instruments");
  playSound(sound);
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
