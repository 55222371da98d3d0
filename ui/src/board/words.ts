import type { Place, Side } from "../bindings";
import { t } from "../strings";
import { other, ownerOf, pitOf, seedsAt } from "./place";
import type { Scene } from "./scene";

const subject = ({ human, names, board }: Scene, side: Side) => ({
  whose: human.length === 1 && human[0] === side ? "own" : "named",
  name: names[side],
  game: board.target === null ? "classic" : "rivals",
  target: board.target ?? 0,
});

/** A place's accessible name. */
export function nameOf(scene: Scene, place: Place) {
  const about = subject(scene, ownerOf(place));
  const count = seedsAt(scene.board, place);
  const contents = t("board-contents", { ...about, count });
  const pit = pitOf(place);
  return t(pit ? "board-pit" : "board-store", { ...about, pit, contents });
}

/** The whole board in a few sentences, the near side first. */
export const wholeBoard = (scene: Scene) =>
  [scene.near, other(scene.near)]
    .map((side) => {
      const counts = scene.board.rows[side].join(", ");
      return `${t("board-row", { ...subject(scene, side), counts })} ${nameOf(scene, side)}.`;
    })
    .join(" ");

/** What is pinned to a place, if anything: a label, the hint, or its turn in the rival's run. */
export function tagOf({ labels, hint, played }: Scene, place: Place) {
  const label = labels?.[place];
  if (label) return label;
  if (hint === place) return { text: t("board-hint"), tone: "hint" };
  const turns = played.flatMap((pit, index) => (pit === place ? [index + 1] : []));
  if (turns.length === 0) return undefined;
  const ordinals = turns.map((turn) => t("board-played-turn", { turn }));
  const order = turns.length > 2 ? `${ordinals[0]}…` : ordinals.join(" ");
  return { text: played.length === 1 ? t("board-played") : order, tone: "played" };
}
