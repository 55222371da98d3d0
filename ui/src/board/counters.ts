import { blank } from "./dom";
import { channel, clamp, mix, noise, ramp, randomFrom } from "./numbers";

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
    colours: [0xf0dfb8, 0xc4351f, 0x7f9a48, 0xe9a62c, 0xe9d3a6, 0x4f8f8a, 0xb9502a, 0xa9b2a4],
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
  amber: { colours: [0xf0a01c, 0xdc7c12, 0xf7bd3c], oval: 0.28, streaks: 0.25, glow: 1, nacre: 0 },
  obsidian: {
    colours: [0x34323f, 0x2a303a, 0x433a48],
    oval: 0.22,
    streaks: 0.5,
    glow: 0.9,
    nacre: 0.7,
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

/** A sprite's side in seed radii: the seed and its shadow. */
export const SPRITE_SPAN = 3.4;
const VARIANTS = 24;

/** The picture of each seed, by its number, painted when first asked for. */
export function spritesOf(counters: Counters, radius: number) {
  const painted: HTMLCanvasElement[] = [];
  return (seed: number) => {
    const variant = seed % VARIANTS;
    painted[variant] ??= paint(KINDS[counters], variant, Math.min(radius, 48));
    return painted[variant];
  };
}

export type Sprites = ReturnType<typeof spritesOf>;

function paint(kind: Kind, variant: number, radius: number) {
  const random = randomFrom(variant * 131 + 5);
  const colour = kind.colours[variant % kind.colours.length] as number;
  const angle = random() * Math.PI;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const stretch = Math.sqrt(1 + kind.oval * (0.5 + random()));
  const size = 0.94 + random() * 0.06;
  const taper = kind.oval * 0.4 * random();
  const side = Math.ceil(radius * SPRITE_SPAN);
  const image = new ImageData(side, side);

  for (let index = 0; index < side * side; index++) {
    const x = (((index % side) + 0.5) / side - 0.5) * SPRITE_SPAN;
    const y = ((Math.floor(index / side) + 0.5) / side - 0.5) * SPRITE_SPAN;
    const long = (x * cos + y * sin) / (size * stretch);
    const wide = (((y * cos - x * sin) * stretch) / size) * (1 + taper * long);
    const out = Math.sqrt(long * long + wide * wide);
    const cover = clamp((1 - out) * radius + 0.5, 0, 1);
    const cast = Math.sqrt((x - 0.16) ** 2 + (y - 0.3) ** 2);
    const shadow = 1 - (1 - 0.5 * ramp(1.36, 0.6, cast)) * (1 - 0.4 * ramp(1.2, 0.9, out));
    const opacity = mix(shadow, 1, cover);
    image.data[4 * index + 3] = opacity * 255;
    if (cover === 0) continue;

    const right = long * cos - wide * sin;
    const down = long * sin + wide * cos;
    const up = Math.sqrt(Math.max(0, 1 - out * out));
    const lit = clamp(0.5 + 0.5 * (-0.36 * right - 0.56 * down + 0.746 * up), 0, 1);
    const streak = noise(long * 1.2 + variant * 5, wide * 5 + noise(long * 2 + variant, wide) * 3);
    const through = ramp(0.75, 0, Math.sqrt((right - 0.3) ** 2 + (down - 0.5) ** 2)) * kind.glow;
    const light =
      (mix(0.22, 0.42, kind.nacre) + mix(0.82, 0.58, kind.nacre) * lit * lit) *
        (1 - kind.glow * 0.2) *
        (1 + (streak - 0.55) * kind.streaks) +
      through * 0.62;
    const toGlint = Math.sqrt((right + 0.3) ** 2 + (down + 0.42) ** 2);
    const glint = 0.85 * ramp(0.22, 0.08, toGlint) + 0.2 * ramp(0.7, 0, toGlint);
    const bounce = ramp(0.6, 0.92, out) * ramp(1.02, 0.9, out) * ramp(0, 0.9, down + right * 0.5);
    for (let part = 0; part < 3; part++) {
      const shimmer = kind.nacre * 15 * out * Math.sin(up * 7 + right * 2 + variant + part * 2.1);
      const body = channel(colour, part) * light + shimmer + bounce * (36 - part * 7);
      image.data[4 * index + part] = (mix(body, 255, Math.min(1, glint)) * cover) / opacity;
    }
  }
  const canvas = document.createElement("canvas");
  blank(canvas, side, side).putImageData(image, 0, 0);
  return canvas;
}
