import { EDGING, hollowOf, type Layout, type Spot } from "../layout";

/** Toward the lamp of `relief.ts`, on the screen. */
const LAMP = { x: -0.54, y: -0.84 };

/** A path through `corners`. */
export function polygon(...corners: Spot[]) {
  const path = new Path2D();
  for (const { along, across } of corners) path.lineTo(along, across);
  path.closePath();
  return path;
}

/** An SVG path drawn in hundredths of `size`, moved to `spot` and turned by `degrees`. */
export function placed(svg: string, spot: Spot, size: number, degrees = 0) {
  const path = new Path2D();
  const matrix = new DOMMatrix().translate(spot.along, spot.across).rotate(degrees);
  path.addPath(new Path2D(svg), matrix.scale(size / 100));
  return path;
}

/** The spot `distance` from `middle`, at `turns` of a full circle. */
export const from = (middle: Spot, turns: number, distance: number): Spot => ({
  along: middle.along + Math.cos(turns * 2 * Math.PI) * distance,
  across: middle.across + Math.sin(turns * 2 * Math.PI) * distance,
});

/** The spots in the lane where four pits meet. */
export const crossings = ({ pits, pit }: Layout): Spot[] =>
  Array.from({ length: pits - 1 }, (_, index) => ({ along: pit.along + index + 0.5, across: 0 }));

/** Makes a finish's `ornament` of work that is measured in pitches, whichever way the board lies. */
export const ornament =
  (work: (chisel: Chisel, layout: Layout) => void) =>
  (context: CanvasRenderingContext2D, layout: Layout) => {
    context.save();
    if (layout.upright) context.rotate(Math.PI / 2);
    context.scale(layout.pitch, layout.pitch);
    context.lineJoin = context.lineCap = "round";
    context.globalCompositeOperation = "source-atop";
    work(new Chisel(context, layout), layout);
    context.restore();
  };

/** Cuts and inlays the slab. Cuts only shade the wood, so its grain runs through them. */
export class Chisel {
  readonly lamp: Spot;

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly layout: Layout,
  ) {
    const { x, y } = LAMP;
    this.lamp = layout.upright ? { along: y, across: -x } : { along: x, across: y };
  }

  /** Fills `path`, or strokes it if given a width, moved `shift` toward the lamp. */
  coat(path: Path2D, paint: string | CanvasGradient, width = 0, shift = 0) {
    const { context, lamp } = this;
    context.save();
    context.translate(lamp.along * shift, lamp.across * shift);
    context.fillStyle = context.strokeStyle = paint;
    context.lineWidth = width;
    if (width) context.stroke(path);
    else context.fill(path, "evenodd");
    context.restore();
  }

  groove(path: Path2D, width: number) {
    this.coat(path, "#ffd9a840", width, -width * 0.6);
    this.coat(path, "#0d0400b8", width);
  }

  /** Sinks a piece of another material, or a wire of it, level with the wood. */
  inlay(path: Path2D, paint: string | CanvasGradient, width = 0) {
    this.coat(path, "#fff3", width, -0.009);
    this.coat(path, "#0008", width, 0.008);
    this.coat(path, paint, width);
  }

  /** Cuts out a chip: walls that slope from each side to a point, each lit as it faces. */
  chip(...corners: Spot[]) {
    const mean = (axis: keyof Spot) =>
      corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    const deepest = { along: mean("along"), across: mean("across") };
    for (const [index, corner] of corners.entries()) {
      const next = corners[(index + 1) % corners.length] as Spot;
      const normal = { along: next.across - corner.across, across: corner.along - next.along };
      const inward = {
        along: deepest.along - corner.along,
        across: deepest.across - corner.across,
      };
      const facing =
        (Math.sign(dot(normal, inward)) * dot(normal, this.lamp)) / Math.sqrt(dot(normal, normal));
      const paint =
        facing > 0.2 ? `rgba(255,190,125,${facing * 0.4})` : `rgba(8,2,0,${0.36 - facing * 0.42})`;
      this.coat(polygon(corner, next, deepest), paint);
    }
  }

  /** Keeps all later work out of the hollows and their edgings. */
  spareHollows() {
    const path = new Path2D("M-99-99H99V99H-99z");
    path.addPath(this.hollows(EDGING));
    this.context.clip(path, "evenodd");
  }

  /** The outlines of all the hollows, `margin` wider. */
  hollows(margin: number) {
    const { layout } = this;
    const path = new Path2D();
    for (const near of [true, false]) {
      for (let pit = 0; pit <= layout.pits; pit++) {
        const { along, across, radius, reach, stretch = 0 } = hollowOf(layout, near, pit);
        const edge = radius + margin;
        const matrix = new DOMMatrix().translate(along, across);
        path.addPath(rounded(stretch + edge, reach + edge, edge), matrix);
      }
    }
    return path;
  }
}

const dot = (one: Spot, other: Spot) => one.along * other.along + one.across * other.across;

/** A rectangle round the origin with round corners. */
export function rounded(halfLength: number, halfWidth: number, corner: number) {
  const path = new Path2D();
  const [along, across] = [halfLength - corner, halfWidth - corner];
  const middles = [
    [along, across],
    [-along, across],
    [-along, -across],
    [along, -across],
  ] as const;
  for (const [quarter, [x, y]] of middles.entries()) {
    path.arc(x, y, corner, (quarter * Math.PI) / 2, ((quarter + 1) * Math.PI) / 2);
  }
  path.closePath();
  return path;
}
