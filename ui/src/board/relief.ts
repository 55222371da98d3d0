import { EDGING, type Layout, THICKNESS } from "./layout";
import { clamp, ramp } from "./numbers";

const BEVEL = 0.13;
const DEPTH = 0.3;
/** The lamp stands above the screen's top left, however the board is turned. */
const LAMP = { x: -0.36, y: -0.56, up: 0.746 };

/**
 * The shape of the slab and the light on it, for one line of pixels along the board at a time.
 * Results go into arrays because this runs for every pixel, where objects would cost too much.
 */
export class Relief {
  /** How much of each pixel the slab covers, and how far below the top its surface is. */
  readonly cover: Float32Array;
  readonly depth: Float32Array;
  /** 1 within a hollow. */
  readonly sunk: Float32Array;
  /** Scattered light, 1 on the flat top, and the lamp's own reflection. */
  readonly light: Float32Array;
  readonly glint: Float32Array;
  /** How much of each pixel a hollow's edging covers, and the tone of its metal. */
  readonly wire: Float32Array;
  readonly wireTone: Float32Array;
  private readonly lampAlong: number;
  private readonly lampAcross: number;
  protected across = 0;

  constructor(
    protected readonly layout: Layout,
    private readonly corner: number,
    /** The side of a pixel, in pitches. */
    private readonly pixel: number,
    protected readonly alongs: Float32Array,
  ) {
    const line = () => new Float32Array(alongs.length);
    [this.cover, this.depth, this.sunk, this.light] = [line(), line(), line(), line()];
    [this.glint, this.wire, this.wireTone] = [line(), line(), line()];
    this.lampAlong = layout.upright ? LAMP.y : LAMP.x;
    this.lampAcross = layout.upright ? -LAMP.x : LAMP.y;
  }

  trace(across: number) {
    this.across = across;
    for (const line of [this.depth, this.sunk, this.glint, this.wire]) line.fill(0);
    for (const line of [this.cover, this.light]) line.fill(1);
    this.shape(across);
  }

  /** Whether the edging at this point of the line is a store's. */
  isAtStore(along: number) {
    return Math.abs(along) > this.layout.pits / 2;
  }

  protected shape(across: number) {
    const { halfLength, halfWidth, pits, pit, store } = this.layout;
    const nearRim = Math.abs(across) > halfWidth - BEVEL;
    const nearPits = Math.abs(Math.abs(across) - pit.across) < pit.reach + 0.5;
    for (let index = 0; index < this.alongs.length; index++) {
      const along = Math.abs(this.alongs[index] as number);
      if (nearRim || along > halfLength - this.corner) this.rim(index);
      if (along > pits / 2) this.hollow(index, store);
      else if (nearPits) this.hollow(index, pit);
    }
  }

  /** The rounded edge, and the front face below it. */
  protected rim(index: number) {
    const { across, pixel } = this;
    const along = this.alongs[index] as number;
    const edge = this.outside(along, across);
    if (edge < -BEVEL) return;
    const underside = this.layout.upright
      ? this.outside(along - clamp(along, 0, THICKNESS), across)
      : this.outside(along, across - clamp(across, 0, THICKNESS));
    this.cover[index] = clamp(0.5 - underside / pixel, 0, 1);
    const facing = this.outside(along + this.lampAlong / 99, across + this.lampAcross / 99) - edge;
    const round = Math.min(1, 1 + edge / BEVEL);
    const down = Math.max(0, edge) / THICKNESS;
    this.depth[index] = round * round * 0.04 + down * 0.2;
    this.shine(index, round * round * 0.62, facing * 99, 1 - 0.3 * down * down);
  }

  protected hollow(index: number, hollow: Layout["pit"]) {
    const { radius, reach, stretch = 0 } = hollow;
    const { pits, store } = this.layout;
    const along = this.alongs[index] as number;
    const side = (hollow === store ? along : this.across) > 0 ? 1 : -1;
    const fromAlong = hollow === store ? along - side * store.along : along + pits / 2;
    const offAlong =
      fromAlong -
      (hollow === store ? clamp(fromAlong, -stretch, stretch) : Math.floor(fromAlong) + 0.5);
    const fromMiddle = this.across - side * hollow.across;
    const offAcross = fromMiddle - clamp(fromMiddle, -reach, reach);
    const distance = Math.sqrt(offAlong * offAlong + offAcross * offAcross) + 1e-6;
    const beyond = (distance - radius) / EDGING;
    if (beyond > 1.6) return;
    const towardLamp = (offAlong * this.lampAlong + offAcross * this.lampAcross) / distance;

    // The bowl ends under the middle of its edging, which hides the jagged change of colour.
    if (beyond < 0.5) {
      const out = Math.min(1, distance / radius);
      const depth = Math.sqrt(1 - out * out * out) * DEPTH;
      // The floor is in shadow where a ray toward the lamp meets the wall before the opening.
      const rayAlong = offAlong + this.lampAlong * depth * 0.75;
      const rayAcross = Math.max(0, Math.abs(fromMiddle + this.lampAcross * depth * 0.75) - reach);
      const ray = Math.sqrt(rayAlong * rayAlong + rayAcross * rayAcross) / radius;
      const shade = (0.78 - 0.18 * ramp(0.84, 1, out)) * (1 - 0.36 * ramp(0.72, 1.2, ray));
      this.depth[index] = depth;
      this.sunk[index] = 1;
      this.shine(index, out * (0.35 + 0.55 * out), -towardLamp, shade);
    } else {
      this.light[index] = 1 - ramp(1.6, 0.9, beyond) * (0.3 - 0.25 * towardLamp);
    }
    if (beyond > -0.5) this.edging(index, beyond, towardLamp);
  }

  /** A half-round wire, from its inner side at 0 to its outer side at 1. */
  private edging(index: number, beyond: number, towardLamp: number) {
    const outward = clamp(2 * beyond - 1, -1, 1);
    const lit = outward * 0.85 * towardLamp + LAMP.up * Math.sqrt(1 - 0.72 * outward * outward);
    const flash = ramp(0.72, 0.95, lit) * (0.05 + towardLamp * towardLamp);
    this.wire[index] = clamp(0.5 + ((0.5 - Math.abs(beyond - 0.5)) * EDGING) / this.pixel, 0, 1);
    this.wireTone[index] = clamp(lit * 0.6 + flash, 0, 1);
  }

  /** `tilt` is the sine of the surface's slope, and `facing` how far it leans toward the lamp. */
  private shine(index: number, tilt: number, facing: number, shade: number) {
    const level = Math.sqrt(1 - tilt * tilt);
    const lit = Math.max(0, facing * tilt + LAMP.up * level) / LAMP.up;
    const glint = ramp(0.935, 1.02, facing * tilt * 0.535 + level * 0.934) * shade;
    this.light[index] = (0.36 + 0.64 * lit) * shade;
    this.glint[index] = glint * glint;
  }

  /** How far a point lies outside the slab's top; negative within it. */
  protected outside(along: number, across: number) {
    const { corner, layout } = this;
    const pastEnd = Math.abs(along) - layout.halfLength + corner;
    const pastSide = Math.abs(across) - layout.halfWidth + corner;
    if (pastEnd < 0 || pastSide < 0) return Math.max(pastEnd, pastSide) - corner;
    return Math.sqrt(pastEnd * pastEnd + pastSide * pastSide) - corner;
  }
}
