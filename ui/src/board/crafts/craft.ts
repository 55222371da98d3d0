import type { Craft, Scene } from "../scene";
import { type Counter, spritesOf } from "./counter";
import { mark, preview, refuse } from "./marks";
import { Motions } from "./motions";

interface Design extends Pick<Craft, "name" | "finish" | "layOut" | "heapIn"> {
  counter: Counter;
  /** Whether arrows between the pits show the way of sowing. */
  arrows?: boolean;
}

/** The look of a game's own board: its design, with the marks and motions that all five share. */
export function lookOf({ counter, arrows = false, ...design }: Design): Scene["look"] {
  const craft: Craft = {
    ...design,
    sprites: (radius) => spritesOf(counter, radius),
    mark,
    preview,
    refuse,
    direct: (...cast) => new Motions(...cast),
  };
  return { finish: "classic", counters: "seeds", arrows, craft };
}
