import { SEED_EXTENT } from "./heap";
import { css, randomFrom } from "./numbers";
import { SPRITE_SPAN, type Sprites, spritesBy } from "./sprites";

interface Kind {
  /** Each counter takes one of these, `0xrrggbb`. */
  colours: number[];
  /** How much longer than wide the longest is. */
  oval: number;
  /** How strongly it is streaked, how much light passes through it, and how much it shimmers. */
  streaks: number;
  glow: number;
  nacre: number;
}

const KINDS = {
  seeds: {
    colours: [0xf6e7c4, 0xd2341f, 0x86ab45, 0xf2ae2a, 0xf0d9a8, 0x3d9c98, 0xdb6a2c, 0xb9c6c0],
    oval: 0.3,
    streaks: 0.3,
    glow: 0.25,
    nacre: 0,
  },
  pearls: {
    colours: [0xf7f0e6, 0xf6e3dc, 0xe9ecf2, 0xf5e6c8, 0xf3eee9],
    oval: 0.03,
    streaks: 0,
    glow: 0.2,
    nacre: 1,
  },
  amber: {
    colours: [0xf5901c, 0xe07012, 0xfaa830],
    oval: 0.28,
    streaks: 0.25,
    glow: 0.6,
    nacre: 0,
  },
  obsidian: {
    colours: [0x2c2a38, 0x222a36, 0x382e40],
    oval: 0.22,
    streaks: 0.5,
    glow: 0.9,
    nacre: 0.2,
  },
  rose: { colours: [0xf2a9b8, 0xe88ca4, 0xf7c6cd], oval: 0.2, streaks: 0.2, glow: 0.5, nacre: 0.3 },
  glass: {
    colours: [0x1f8fdc, 0x22ad6c, 0xdc3440, 0xf2bd26, 0x9556d6, 0x2cc4c8],
    oval: 0,
    streaks: 0.15,
    glow: 1.2,
    nacre: 0,
  },
} satisfies Record<string, Kind>;

export type Counters = keyof typeof KINDS;

export const isCounters = (name: string): name is Counters => name in KINDS;

export function spritesOf(counters: Counters, radius: number): Sprites {
  return spritesBy((context, variant) => paint(KINDS[counters], context, variant), radius);
}

function paint(kind: Kind, context: CanvasRenderingContext2D, variant: number) {
  const random = randomFrom(variant * 131 + 5);
  const colour = kind.colours[variant % kind.colours.length] as number;

  let extent = SEED_EXTENT;
  /** Washes the seed, or at the end its shadow too, with evenly spaced colours that spread from a point. */
  const wash = (x: number, y: number, reach: number, ...colours: string[]) => {
    const gradient = context.createRadialGradient(x, y, 0, x, y, reach);
    for (const [index, stop] of colours.entries()) {
      gradient.addColorStop(index / (colours.length - 1), stop);
    }
    context.fillStyle = gradient;
    context.fillRect(-extent, -extent, 2 * extent, 2 * extent);
  };
  const spot = (x: number, y: number, reach: number, tint: number, opacity: number, light = 1) =>
    opacity > 0 &&
    wash(x, y, reach, ...[1, 0.6, 0].map((share) => css(tint, light, opacity * share)));

  const angle = random() * Math.PI;
  const stretch = Math.sqrt(1 + kind.oval * (0.5 + random()));
  const size = 0.95 + random() * 0.05;
  const long = size * stretch;
  const wide = size / stretch;
  const blunt = 1 - kind.oval * 0.55 * random();
  context.beginPath();
  context.ellipse(0, 0, long, wide, angle, -Math.PI / 2, Math.PI / 2);
  context.ellipse(0, 0, long * blunt, wide, angle, Math.PI / 2, -Math.PI / 2);
  context.fill();

  context.globalCompositeOperation = "source-atop";
  const dark = 0.4 + kind.nacre * 0.16;
  const lights = [1.1, 1.02, 0.86, dark + 0.22, dark].map((light) => light - kind.glow * 0.2);
  wash(-0.28, -0.38, 1.5, ...lights.map((light) => css(colour, light)));
  for (let streak = 0; streak < 5; streak++) {
    context.beginPath();
    context.ellipse(0, 0, long, wide * random(), angle + random() * 0.2, 0, 2 * Math.PI);
    context.lineWidth = 0.05 + random() * 0.12;
    context.strokeStyle = css(colour, streak % 2 ? 1.35 : 0.5, kind.streaks * 0.5);
    context.stroke();
  }
  spot(0.3, 0.48, 0.75, colour, Math.min(1, kind.glow), 1.45);
  // A pearl is a mirror: darker in the middle, where it reflects the room, and bright at its rim.
  spot(0.02, 0.02, 0.9, 0x847890, kind.nacre * 0.42);
  spot(0.45 - random() * 0.3, 0.1, 0.7, 0xffb4d2, kind.nacre * 0.3);
  spot(-0.5, 0.2 + random() * 0.3, 0.6, 0xa8f0e6, kind.nacre * 0.26);
  spot(0.5, 0.9, 0.7, 0xfff0dc, 0.2 + kind.nacre * 0.6);
  spot(-0.28, -0.38, 0.62, 0xffffff, 0.22);
  wash(-0.3, -0.42, 0.24 + kind.nacre * 0.05, "#fff", "#fff", "#fff8", "#fff0");

  extent = SPRITE_SPAN / 2;
  context.globalCompositeOperation = "destination-over";
  wash(0.03, 0.06, 1.25, "#000", "#000", "#000c", "#0007", "#0000");
  wash(0.18, 0.32, 1.36, "#0009", "#0008", "#0005", "#0000");
}
