import type { Scene } from "../../board/board";
import { loadWords } from "../../strings";
import type { FamilyGame, Game } from "./game";
import { FamilyNarrator } from "./narrator";
import { familyWords } from "./words";

const LOOKS: Record<FamilyGame, () => Promise<Pick<Scene, "look">>> = {
  oware: () => import("../../board/crafts/oware"),
  toguz: () => import("../../board/crafts/toguz"),
  mangala: () => import("../../board/crafts/mangala"),
  avalanche: () => import("../../board/crafts/avalanche"),
  congkak: () => import("../../board/crafts/congkak"),
};

export async function load(game: FamilyGame): Promise<Game> {
  const [{ look }] = await Promise.all([LOOKS[game](), loadWords(["family-play"])]);
  return { look, Narrator: FamilyNarrator, words: familyWords };
}
