import type { Finish } from "./finishes";
import { type Layout, onSide, type Spot, toScreen } from "./layout";

const ARROW = "M-7-9l16 9-16 9 4-9z";

/** Inlays the motif, and any arrows that show the way of sowing. */
export function decorate(
  context: CanvasRenderingContext2D,
  layout: Layout,
  finish: Finish,
  hasArrows: boolean,
) {
  const { pits, pitch, badge } = layout;

  /** `draw` works in hundredths of `size`. A shadow above and a light below sink it in. */
  const inlay = (spot: Spot, size: number, draw: () => void) => {
    const { x, y } = toScreen(layout, spot);
    const coats = { "#0006": -0.006, "#fff3": 0.008, [finish.inlay]: 0 };
    for (const [colour, shift] of Object.entries(coats)) {
      context.save();
      context.translate(x + (shift * pitch) / 2, y + shift * pitch);
      context.scale((pitch * size) / 100, (pitch * size) / 100);
      context.fillStyle = colour;
      draw();
      context.restore();
    }
  };
  const shape = (path: string, near: boolean) => () => {
    context.rotate(Math.PI * ((near ? 0 : 1) + (layout.upright ? 0.5 : 0)));
    context.fill(new Path2D(path), "evenodd");
  };

  for (let pit = 1; pit < pits; pit++) {
    const along = layout.pit.along + pit - 0.5;
    inlay({ along, across: 0 }, 1, shape(finish.motif, true));
    for (const near of hasArrows ? [true, false] : []) {
      inlay(onSide(near, { along, across: badge.across }), badge.size * 2.6, shape(ARROW, near));
    }
  }
}
