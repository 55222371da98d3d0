import type { BoardView, Motion, MoveView, Place, Side } from "../bindings";
import type { Counters } from "./counters";
import type { FinishName } from "./finishes";

/** All that the board shows at rest. */
export interface Scene {
  board: BoardView;
  phase: "ready" | "busy" | "over";
  /** Who sits on the near side, in gold. */
  near: Side;
  /** Whose pits are buttons. */
  human: Side[];
  /** On the stores' plaques. */
  names: Record<Side, string>;
  /** `arrows` are inlaid between the pits, to show the way of sowing. */
  look: { finish: FinishName; counters: Counters; arrows: boolean };
  /** The far side's badges and plaque read from the far side. */
  faceToFace: boolean;
  tags: Partial<Record<Place, Tag>>;
  words: Words;
}

/** A few characters pinned to a place, such as a move's value in a review. */
export interface Tag {
  text: string;
  tone: "good" | "even" | "bad" | "hint" | "played";
}

/** All that the board says of one scene. It has no words of its own. */
export interface Words {
  /** The accessible name of a board that is played on. */
  board: string;
  /** A place's accessible name, its tag included. */
  place(place: Place): string;
  /** The whole position, for a screen reader. */
  position(): string;
  /** What is called out over the board as a step happens, if anything. */
  call(step: Motion): string | undefined;
}

export type Speed = "slow" | "normal" | "fast" | "instant";

export interface BoardOptions {
  /** The board is `busy` from this call until the next `show`, also if the move is refused. */
  onSow(pit: number): void;
  onPreview?(move: MoveView | null): void;
  /** Called once for each step, in order, as it is seen to happen. */
  onStep?(step: Motion): void;
  /** A picture only: always sideways, with no marks for tests, no keys and no focus. */
  example?: boolean;
}
