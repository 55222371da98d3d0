import type { Rules, Variant } from "../../bindings";
import type { Scene, Words } from "../../board/board";
import type { Narrator } from "../narration";
import type { Sketch } from "../sketch";

/** A game beyond Classic and Rivals. It has one name as a variant, a mode and a choice. */
export type FamilyGame = Exclude<Variant, Rules>;

/** A scene's words, before the board is named and the tags are added. */
export type PlainWords = Omit<Words, "board">;

/** What such a game brings to the page. */
export interface Game {
  look: Scene["look"];
  Narrator: typeof Narrator;
  words(sketch: Sketch, usual: PlainWords): PlainWords;
}
