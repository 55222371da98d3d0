import { EDGING, type Layout, slabBox, THICKNESS } from "./layout";
import { channel, clamp, mix, ramp } from "./numbers";
import type { Finish } from "./settings";

const GOLD: Finish["tones"] = [0x6b430a, 0xe2ac35, 0xfff0b4];
const BLUE: Finish["tones"] = [0x12305f, 0x3f86dc, 0xc4e4ff];
const GROOVE: Finish["tones"] = [0x080504, 0x241a14, 0x6a5a4c];
const BEVEL = 0.12;
/** The lamp stands above the screen's top left, however the board is turned. */
const LAMP = { x: -0.36, y: -0.56, z: 0.746 };

/** 256 colours from the darkest tone through the middle one to the lightest, three bytes each. */
const palette = ([dark, middle, light]: Finish["tones"]) =>
  Uint8Array.from({ length: 768 }, (_, index) => {
    const share = Math.floor(index / 3) / 128;
    const [from, to] = share < 1 ? [dark, middle] : [middle, light];
    return mix(channel(from, index % 3), channel(to, index % 3), share % 1);
  });

/**
 * Returns a function that fills one row of `image` with the slab: its material, lit by the slope
 * of its bevel, hollows and edgings. In a `race` the stores' edgings are grooves to be filled.
 */
export function carver(image: ImageData, layout: Layout, finish: Finish, race: boolean) {
  const { upright, pits, pit, store, halfLength, halfWidth } = layout;
  const { material, gloss, corner } = finish;
  const { data, width } = image;
  const slab = slabBox(layout);
  const pixel = slab.width / layout.pitch / width;
  const rowHeight = slab.height / layout.pitch / image.height;
  const [halfX, halfY] = upright ? [halfWidth, halfLength] : [halfLength, halfWidth];
  const body = palette(finish.tones);
  const lining = palette(finish.lining ?? finish.tones);
  const [gold, blue, groove] = [palette(GOLD), palette(BLUE), palette(GROOVE)];

  const outside = (x: number, y: number) => {
    const beyondX = Math.abs(x) - halfX + corner;
    const beyondY = Math.abs(y) - halfY + corner;
    const inCorner = beyondX > 0 && beyondY > 0;
    return (inCorner ? length(beyondX, beyondY) : Math.max(beyondX, beyondY)) - corner;
  };

  return (row: number) => {
    const y = (row + 0.5) * rowHeight - halfY;
    for (let column = 0; column < width; column++) {
      const x = (column + 0.5) * pixel - halfX;
      const opacity = clamp(0.5 - outside(x, y - clamp(y, 0, THICKNESS)) / pixel, 0, 1);
      if (opacity === 0) continue;
      const along = upright ? y : x;
      const across = upright ? -x : y;

      const inStore = Math.abs(along) > pits / 2;
      const side = (inStore ? along : across) > 0 ? 1 : -1;
      const { radius, reach, across: middle } = inStore ? store : pit;
      const fromAlong = inStore ? along - side * store.along : ((along + pits / 2) % 1) - 0.5;
      const fromMiddle = across - side * middle;
      const fromAcross = fromMiddle - clamp(fromMiddle, -reach, reach);
      const distance = length(fromAlong, fromAcross) + 1e-6;
      const outX = (upright ? -fromAcross : fromAlong) / distance;
      const outY = (upright ? fromAlong : fromAcross) / distance;
      const towardLamp = outX * LAMP.x + outY * LAMP.y;

      // `tilt` is the sine of the surface's slope, and `facing` how far it leans toward the lamp.
      let tilt = 0;
      let facing = 0;
      let depth = 0;
      let shade = 1;
      const edge = outside(x, y);
      if (distance < radius) {
        const out = distance / radius;
        const sunk = Math.sqrt(1 - out * out * out);
        depth = sunk * 0.3;
        tilt = out * (0.35 + 0.58 * out);
        facing = -towardLamp;
        const rimAlong = fromAlong + (upright ? LAMP.y : LAMP.x) * depth * 0.8;
        const rimAcross = fromMiddle + (upright ? -LAMP.x : LAMP.y) * depth * 0.8;
        const rim = length(rimAlong, rimAcross - clamp(rimAcross, -reach, reach)) / radius;
        shade = (0.76 - 0.2 * ramp(0.8, 1, out)) * (1 - 0.42 * ramp(0.74, 1.16, rim));
      } else if (edge > -BEVEL) {
        const slope = (outside(x + LAMP.x * 0.01, y + LAMP.y * 0.01) - edge) * 100;
        const round = Math.min(1, 1 + edge / BEVEL);
        const front = ramp(-pixel, pixel, edge);
        tilt = round * round * 0.85;
        facing = slope;
        depth = tilt * 0.08 + Math.max(0, edge) * 3;
        shade = 1 - front * (0.12 + (edge / THICKNESS) * 0.34);
      } else {
        shade = 1 - 0.3 * ramp(EDGING + 0.022, EDGING - 0.005, distance - radius);
      }
      const flatness = Math.sqrt(1 - tilt * tilt);
      const lit = Math.max(0, facing * tilt + LAMP.z * flatness) / LAMP.z;
      const pool = 1.06 - 0.07 * (x / halfX + 0.3) ** 2 - 0.07 * (y / halfY + 0.45) ** 2;
      const light = (0.36 + 0.64 * lit) * shade * pool;
      const glint = ramp(0.935, 1.02, facing * tilt * 0.535 + flatness * 0.934) ** 2;
      const tone = clamp(material(along, across, depth), 0, 0.999);
      const sheen = glint * gloss * shade * shade * (50 + 80 * tone);

      const wire = (distance - radius) / EDGING;
      const onWire = clamp(0.5 + ((0.5 - Math.abs(wire - 0.5)) * EDGING) / pixel, 0, 1);
      const metal = inStore && race ? groove : side > 0 ? gold : blue;
      const metalTone = onWire && wireTone(clamp(2 * wire - 1, -1, 1), towardLamp);

      const colours = wire < 0.5 ? lining : body;
      const from = 3 * Math.floor(tone * 256);
      const metalFrom = 3 * Math.floor(metalTone * 255);
      const to = 4 * (row * width + column);
      for (let part = 0; part < 3; part++) {
        const surface = (colours[from + part] as number) * light + sheen * (1 - part * 0.12);
        data[to + part] = mix(surface, metal[metalFrom + part] as number, onWire);
      }
      data[to + 3] = opacity * 255;
    }
  };
}

/** A half-round wire, from its inner side at -1 to its outer side at 1. */
function wireTone(outward: number, towardLamp: number) {
  const lit = outward * 0.85 * towardLamp + LAMP.z * Math.sqrt(1 - 0.72 * outward * outward);
  return clamp(lit * 0.56 + ramp(0.78, 1, lit) * 0.42 * (0.3 + towardLamp ** 2 * 1.6), 0, 1);
}

/** `Math.hypot` is several times slower, and this runs for every pixel. */
const length = (x: number, y: number) => Math.sqrt(x * x + y * y);
