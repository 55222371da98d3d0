import { css, randomFrom } from "../numbers";
import { type Sprites, spritesBy } from "../sprites";

/** Paints one counter of radius about 1, and at most `SEED_EXTENT`, round the origin. */
export type Counter = (brush: Brush, variant: number) => void;

export function spritesOf(counter: Counter, radius: number): Sprites {
  return spritesBy((context, variant) => {
    counter(new Brush(context, randomFrom(variant * 131 + 11)), variant);
  }, radius);
}

/** Paints a counter: first its `body`, then what lies on it, and last its `shadow`. */
class Brush {
  private outline = new Path2D();

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly random: () => number,
  ) {}

  /** A solid of `colour` lit from the top left, `reach` from its middle in each direction. */
  body(colour: number, reach: (angle: number) => number, darkest = 0.45) {
    for (let step = 0; step < 48; step++) {
      const angle = (step * Math.PI) / 24;
      this.outline.lineTo(Math.cos(angle) * reach(angle), Math.sin(angle) * reach(angle));
    }
    this.context.fill(this.outline);
    this.context.globalCompositeOperation = "source-atop";
    const lights = [1.1, 1.03, 0.9, (0.9 + darkest) / 2, darkest];
    this.wash(-0.28, -0.38, 1.55, ...lights.map((light) => css(colour, light)));
  }

  /** Evenly spaced colours that spread from a point. */
  wash(x: number, y: number, reach: number, ...colours: string[]) {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, reach);
    for (const [index, colour] of colours.entries()) {
      gradient.addColorStop(index / (colours.length - 1), colour);
    }
    this.context.fillStyle = gradient;
    this.context.fillRect(-2, -2, 4, 4);
  }

  spot(x: number, y: number, reach: number, colour: number, opacity: number) {
    this.wash(x, y, reach, ...[1, 0.6, 0].map((share) => css(colour, 1, opacity * share)));
  }

  /** Strokes an SVG path, or with no width fills it, turned by `angle`. */
  draw(path: string, angle: number, colour: string, width = 0) {
    const { context } = this;
    context.save();
    context.rotate(angle);
    context.fillStyle = context.strokeStyle = colour;
    context.lineCap = "round";
    context.lineWidth = width;
    if (width) context.stroke(new Path2D(path));
    else context.fill(new Path2D(path));
    context.restore();
  }

  /** The lamp's reflection, as bright as the counter is polished, and light from the bowl. */
  shine(polish: number, size = 0.24) {
    this.spot(0.5, 0.9, 0.7, 0xfff0dc, 0.22);
    this.spot(-0.28, -0.38, 0.62, 0xffffff, 0.22);
    const lights = [1, 1, 0.5, 0].map((share) => css(0xffffff, 1, share * polish));
    this.wash(-0.3, -0.42, size, ...lights);
  }

  /** A soft shadow of the body's own shape. */
  shadow(colour = 0, strength = 1) {
    const { context } = this;
    context.globalCompositeOperation = "destination-over";
    for (let coat = 1; coat <= 8; coat++) {
      context.save();
      context.translate(coat * 0.016, coat * 0.028);
      context.scale(1 + coat * 0.02, 1 + coat * 0.02);
      context.fillStyle = css(colour, 1, strength * (0.36 - coat * 0.036));
      context.fill(this.outline);
      context.restore();
    }
  }
}

/** The reach of an oval that is `long` by `wide` and lies at `turn`. */
export const oval = (long: number, wide: number, turn: number) => (angle: number) =>
  1 / Math.hypot(Math.cos(angle - turn) / long, Math.sin(angle - turn) / wide);

/** An SVG path round an oval at `x`, `y`. */
export const loop = (long: number, wide: number, x = 0, y = 0) =>
  `M${x - long} ${y}a${long} ${wide} 0 1 0 ${2 * long} 0a${long} ${wide} 0 1 0 ${-2 * long} 0`;
