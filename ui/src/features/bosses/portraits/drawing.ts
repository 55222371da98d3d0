/** The strokes that bosses are drawn with, on a square of 100. */

export const INK = "#33180e";
export const CREAM = "#fff3dc";
export const BLUSH = "#ff8d7c99";

export interface Shape {
  path: string;
  fill: string;
  stroke?: string;
  width?: number;
  /** Drawn again on the other side of the face. */
  mirrored?: boolean;
}

export interface Drawing {
  backdrop: string;
  shapes: Shape[];
  /** The height of the eyes, and how far each is from the middle. */
  eyes: [y: number, spread: number];
  /** The left brow at rest, from the middle of its eye. */
  brow?: string;
  /** The height of the mouth, and its width as a multiple of the usual. A beak needs none. */
  mouth?: [y: number, stretch: number];
  /** What lies in front of the eyes and the mouth. */
  front?: Shape[];
}

export const solid = (fill: string, path: string): Shape => ({ path, fill, stroke: INK });

export const patch = (fill: string, path: string): Shape => ({ path, fill });

export function line(path: string, stroke = INK, width?: number): Shape {
  return { path, fill: "none", stroke, width };
}

export const both = (shape: Shape): Shape => ({ ...shape, mirrored: true });

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x} ${y - down}a${across} ${down} 0 1 0 .01 0z`;
}

/** A ring of `points` spikes. */
export function burst(x: number, y: number, inner: number, outer: number, points: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`;
  });
  return `M${corners.join(" ")}z`;
}
