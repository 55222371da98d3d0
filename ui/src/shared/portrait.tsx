import "./portrait.css";
import type { ComponentChildren, JSX } from "preact";

export const INK = "#2b1a12";
export const CREAM = "#fff6e6";

export const disc = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

export interface Drawing {
  sky: string;
  /** Fills and their paths on a 100 by 100 grid, from the back. */
  shapes: [string, string][];
  /** Only the left half is drawn; the right is its mirror image. */
  mirrored?: true;
}

/** A player's round picture. Its styles also draw the dot of any `data-presence` round it. */
export function DrawnPortrait(props: {
  drawing: Drawing;
  children?: ComponentChildren;
}): JSX.Element {
  const { sky, shapes, mirrored } = props.drawing;
  return (
    <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
      <path d="M0 0h100v100H0z" fill={sky} />
      {shapes.map(([fill, path]) => (
        <g key={path} fill={fill}>
          <path d={path} />
          {mirrored && <path d={path} transform="matrix(-1 0 0 1 100 0)" />}
        </g>
      ))}
      {props.children}
    </svg>
  );
}
