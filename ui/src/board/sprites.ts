import { blank } from "./dom";

/** A sprite's side in seed radii: the seed and its shadow. */
export const SPRITE_SPAN = 3.4;
const VARIANTS = 24;

/** Paints one variant of a counter, of radius about 1, round the origin. */
type Painter = (context: CanvasRenderingContext2D, variant: number) => void;

/** The picture of each seed, by its number. */
export type Sprites = (seed: number) => HTMLCanvasElement;

/** Each is painted when first asked for. */
export function spritesBy(painter: Painter, radius: number): Sprites {
  const painted: HTMLCanvasElement[] = [];
  return (seed) => {
    const variant = seed % VARIANTS;
    painted[variant] ??= paint(painter, variant, radius);
    return painted[variant];
  };
}

function paint(painter: Painter, variant: number, radius: number) {
  const canvas = document.createElement("canvas");
  // Painted larger than it is shown, because a seed seldom lies on whole pixels.
  const side = (radius + Math.min(radius * 0.7, 10)) * SPRITE_SPAN;
  const context = blank(canvas, side, side);
  context.translate(canvas.width / 2, canvas.height / 2);
  context.scale(canvas.width / SPRITE_SPAN, canvas.height / SPRITE_SPAN);
  painter(context, variant);
  return canvas;
}
