import type { BoardView, MoveView, Place, Side, Step } from "../bindings";
import type { Counters } from "./counters";
import type { Setting } from "./settings";

/** All that the board shows at rest. */
export interface Scene {
  board: BoardView;
  phase: "ready" | "busy" | "over";
  /** Who sits on the near side, in gold. */
  near: Side;
  /** Whose pits are buttons. */
  human: Side[];
  names: Record<Side, string>;
  look: { setting: Setting; counters: Counters };
  /** The far side's badges and plaque read from the far side. */
  faceToFace: boolean;
  hint: Place | null;
  /** The pits of the rival's last run, in order. */
  played: Place[];
  /** A few characters pinned to a place, such as a move's value in a review. */
  labels?: Partial<Record<Place, Label>>;
}

export interface Label {
  text: string;
  tone: "good" | "even" | "bad";
}

export type Speed = "slow" | "normal" | "fast" | "instant";

export interface BoardOptions {
  /** The board is `busy` from this call until the next `show`, also if the move is refused. */
  onSow(pit: number): void;
  onPreview?(move: MoveView | null): void;
  /** Called once for each step, in order, as it is seen to happen. */
  onStep?(step: Step): void;
  /** A picture only: always sideways, with no marks for tests, no keys and no focus. */
  example?: boolean;
}
