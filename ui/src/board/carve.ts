import type { Finish } from "./finishes";
import { type Layout, slabBox } from "./layout";
import { channel, clamp, mix } from "./numbers";
import { Relief } from "./relief";

const GOLD: Finish["tones"] = [0x5c3608, 0xdca632, 0xfff3c0];
const BLUE: Finish["tones"] = [0x0f274f, 0x3a78c4, 0xcfe8ff];

/** 256 colours from the darkest tone through the middle one to the lightest, three bytes each. */
function palette([dark, middle, light]: Finish["tones"]) {
  return new Uint8Array(768).map((_, index) => {
    const share = Math.floor(index / 3) / 128;
    const [from, to] = share < 1 ? [dark, middle] : [middle, light];
    return mix(channel(from, index % 3), channel(to, index % 3), share % 1);
  });
}

/**
 * Fills `image` with the slab, pausing after each line: its material, lit by its relief.
 * With a target, the stores' edgings are left dull, for their progress to light.
 */
export function* carve(image: ImageData, layout: Layout, finish: Finish, hasTarget: boolean) {
  const { upright, pitch, halfLength, halfWidth } = layout;
  const { data, width, height } = image;
  const slab = slabBox(layout);
  const [length, lines] = upright ? [height, width] : [width, height];
  const pixel = (upright ? slab.height : slab.width) / pitch / length;
  const lineWidth = (upright ? slab.width : slab.height) / pitch / lines;
  const alongs = new Float32Array(length).map((_, index) => (index + 0.5) * pixel - halfLength);
  const relief = new (finish.Relief ?? Relief)(layout, finish.corner, pixel, alongs);
  const { cover, depth, sunk, light, glint, wire, wireTone } = relief;
  const body = palette(finish.tones);
  const lining = palette(finish.lining ?? finish.tones);
  const [gold, blue] = [palette(GOLD), palette(BLUE)];

  // The material is most of the work and changes slowly along the board, so it is sampled sparsely.
  const stride = Math.max(1, Math.round(finish.material.smoothness / pixel));
  const tones = new Float32Array(Math.ceil(length / stride) + 1);
  function sample(across: number) {
    for (let knot = 0; knot < tones.length; knot++) {
      const index = Math.min(knot * stride, length - 1);
      const tone = finish.material.tone(alongs[index] as number, across, depth[index] as number);
      tones[knot] = clamp(tone, 0, 1);
    }
  }

  function colour(across: number, first: number, step: number) {
    const pooled = 1.07 - 0.06 * ((upright ? -across : across) / halfWidth + 0.4) ** 2;
    for (let index = 0, to = first; index < length; index++, to += step) {
      const along = alongs[index] as number;
      const knot = (index / stride) | 0;
      const tone = mix(tones[knot] as number, tones[knot + 1] as number, index / stride - knot);
      const fromLamp = along / halfLength + 0.3;
      const lit = (light[index] as number) * (pooled - 0.08 * fromLamp * fromLamp);
      const sheen = (glint[index] as number) * finish.gloss * (60 + 90 * tone);
      const colours = sunk[index] ? lining : body;
      const from = 3 * ((tone * 255) | 0);
      data[to] = (colours[from] as number) * lit + sheen;
      data[to + 1] = (colours[from + 1] as number) * lit + sheen * 0.9;
      data[to + 2] = (colours[from + 2] as number) * lit + sheen * 0.78;
      data[to + 3] = (cover[index] as number) * 255;

      const share = wire[index] as number;
      if (share === 0) continue;
      const inStore = relief.isAtStore(along);
      const metal = (inStore ? along : across) > 0 ? gold : blue;
      const shade = 3 * (((wireTone[index] as number) * (inStore && hasTarget ? 30 : 255)) | 0);
      for (let part = 0; part < 3; part++) {
        data[to + part] = mix(data[to + part] as number, metal[shade + part] as number, share);
      }
    }
  }

  for (let line = 0; line < lines; line++) {
    const across = (line + 0.5) * lineWidth - halfWidth;
    relief.trace(across);
    sample(across);
    if (upright) colour(across, 4 * (width - 1 - line), 4 * width);
    else colour(across, 4 * width * line, 4);
    yield;
  }
}
