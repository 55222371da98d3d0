import type { Box } from "./layout";

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  parent?: Element,
) {
  const made = document.createElement(tag);
  made.className = className;
  parent?.append(made);
  return made;
}

/** Places `target` at `box`, inside a parent that is itself at `within`. */
export function position(target: HTMLElement | SVGElement, box: Box, within = { left: 0, top: 0 }) {
  target.style.left = `${box.left - within.left}px`;
  target.style.top = `${box.top - within.top}px`;
  target.style.width = `${box.width}px`;
  target.style.height = `${box.height}px`;
}

/** Canvas pixels for each CSS pixel. Beyond two and a half, more cost time and show nothing. */
export const density = () => Math.min(devicePixelRatio, 2.5);

/** Kept off the graphics card: these canvases are small and seldom redrawn. */
export const contextOf = (canvas: HTMLCanvasElement) =>
  canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;

/** Gives `canvas` a size, clears it and returns its context. */
export function blank(canvas: HTMLCanvasElement, width: number, height: number) {
  const [across, down] = [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
  if (canvas.width !== across || canvas.height !== down) {
    canvas.width = across;
    canvas.height = down;
  }
  const context = contextOf(canvas);
  context.resetTransform();
  context.clearRect(0, 0, across, down);
  return context;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
