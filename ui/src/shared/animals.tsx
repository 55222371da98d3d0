import type { JSX } from "preact";
import type { Alias } from "../bindings";
import { FURRED } from "./animals-furred";
import { OTHERS } from "./animals-others";
import { CREAM, type Drawing, DrawnPortrait, disc } from "./portrait";

const SOMEONE: Drawing = {
  sky: "#a8957a",
  shapes: [[CREAM, `${disc(50, 40, 17)}M17 100q0-38 33-38t33 38z`]],
};

const DRAWINGS: Record<Alias, Drawing> = { ...FURRED, ...OTHERS, unknown: SOMEONE };

export const ANIMALS = Object.keys({ ...FURRED, ...OTHERS }) as Alias[];

/** The picture of a made-up name or a player, or of a seat that is still free. */
export function Animal({ alias = "unknown" }: { alias?: Alias }): JSX.Element {
  return <DrawnPortrait drawing={DRAWINGS[alias]} />;
}
