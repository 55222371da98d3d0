import type { Place } from "../bindings";
import type { Scene, Tag } from "../board/board";

/** A scene before it is put into words. */
export interface Sketch extends Omit<Scene, "tags" | "named" | "words"> {
  hint: Place | null;
  /** The pits of the rival's last run, in order. */
  played: Place[];
  named?: Place[];
  /** These come before the hint and the run. */
  tags?: Partial<Record<Place, Tag>>;
}
