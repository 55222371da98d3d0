import type { Variant } from "../../bindings";
import type { Scene } from "../../board/board";
import { loadWords } from "../../strings";
import type { Game } from "../game";
import { FamilyNarrator } from "./narrator";
import { familyWords } from "./words";

const LOOKS: Partial<Record<Variant, () => Promise<{ look: Scene["look"] }>>> = {
  oware: () => import("../../board/crafts/oware"),
  toguz: () => import("../../board/crafts/toguz"),
  mangala: () => import("../../board/crafts/mangala"),
  avalanche: () => import("../../board/crafts/avalanche"),
  congkak: () => import("../../board/crafts/congkak"),
};

export async function load(variant: Variant): Promise<Game> {
  const [board] = await Promise.all([LOOKS[variant]?.(), loadWords(["family-play"])]);
  if (!board) throw new Error(`${variant} has no board of its own`);
  return { look: board.look, Narrator: FamilyNarrator, words: familyWords };
}
