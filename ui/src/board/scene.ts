import type { BoardView, Ending, Motion, MoveView, Place, Side } from "../bindings";
import type { Air } from "./air";
import type { Cell } from "./cell";
import type { Counters } from "./counters";
import type { Finish, FinishName } from "./finishes";
import type { heapIn } from "./heap";
import type { Layout, layOut } from "./layout";
import type { Sprites } from "./sprites";
import type { Timeline } from "./timeline";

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
  /** `arrows` are inlaid between the pits, to show the way of sowing. A craft replaces the rest. */
  look: { finish: FinishName; counters: Counters; arrows: boolean; craft?: Craft };
  /** The far side's badges and plaque read from the far side. */
  faceToFace: boolean;
  /** Every pit shows its number, as it does anyway once keys are in use. */
  numbered: boolean;
  /** The pits that the words round the board call by number. Each shows it, marked. */
  named: Place[];
  tags: Partial<Record<Place, Tag>>;
  words: Words;
}

/** A few characters pinned to a place, such as a move's value in a review. */
export interface Tag {
  text: string;
  tone: "good" | "even" | "bad" | "hint" | "played" | "step" | "threatened";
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
  craft?: CraftWords;
}

/** What only a craft says. */
export interface CraftWords {
  /** Called out when a place that cannot be sown is tapped, if there is a reason to give. */
  refusal(place: Place): string | undefined;
  /** Called out before the seeds that are left are swept. */
  ending(reason: Ending): string | undefined;
  gain(seeds: number): string;
  /** At a pit that a sowing passes over. */
  passed: string;
  /** On the button that skips a long move, after so many relays. */
  skip(relays: number): string;
}

/** What a move is played out on. */
export interface Surface {
  root: HTMLElement;
  air: Air;
  cells: Cell[];
  layout: Layout;
  cell(place: Place): Cell;
}

/** A game's own board, counters, marks and motions. Each is in `crafts`, and is loaded on demand. */
export interface Craft {
  name: string;
  finish: Finish;
  layOut: typeof layOut;
  heapIn?: typeof heapIn;
  sprites(radius: number): Sprites;
  mark(surface: Surface, board: BoardView): void;
  preview(surface: Surface, move: MoveView | null, words: Words): void;
  refuse(surface: Surface, cell: Cell, words: Words): void;
  direct(
    surface: Surface,
    speed: Speed,
    words: Words,
    onStep: (step: Motion) => void,
    raised?: Place,
  ): { plan(steps: Motion[]): Timeline };
}

export type Speed = "slow" | "normal" | "fast" | "instant";

export interface BoardOptions {
  /** The board is `busy` from this call until the next `show`, also if the move is refused. */
  onSow(pit: number): void;
  /** A place that cannot be sown was chosen, while the board waited for a move. */
  onRefuse?(place: Place): void;
  onPreview?(move: MoveView | null): void;
  /** Called once for each step, in order, as it is seen to happen. */
  onStep?(step: Motion): void;
  /** A picture only: always sideways, with no marks for tests, no keys and no focus. */
  example?: boolean;
}
