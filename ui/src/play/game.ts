import type { Scene, Words } from "../board/board";
import type { Narrator } from "./narration";
import type { Sketch } from "./sketch";

/** A scene's words, before the board is named and the tags are added. */
export type PlainWords = Omit<Words, "board">;

/** What a game outside the Kalah family brings to the page. */
export interface Game {
  look: Scene["look"];
  Narrator: typeof Narrator;
  words(sketch: Sketch, usual: PlainWords): PlainWords;
}
