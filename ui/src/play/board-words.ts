import type { Place, Side, Step } from "../bindings";
import type { Scene, Tag } from "../board/board";
import { other, ownerOf, pitOf, placesOf, seedsAt } from "../board/place";
import { t } from "../strings";
import type { Sketch } from "./sketch";

/** The scene that the board is handed: the sketch, with its tags and accessible names. */
export function inWords(sketch: Sketch): Scene {
  const places = placesOf(sketch.near, sketch.board.rows.s.length);
  const tags = Object.fromEntries(places.map((place) => [place, tagOf(sketch, place)]));
  const place = (place: Place) => {
    const [name, tag] = [nameOf(sketch, place), tags[place]?.text];
    return tag ? t("board-tagged", { name, tag }) : name;
  };
  const words = { board: t("board-name"), place, position: () => wholeBoard(sketch), call };
  return { ...sketch, tags, words };
}

function call(step: Step): string | undefined {
  if (step.kind === "capture") return t("board-captured", { count: step.seeds });
  if (step.kind === "freeTurn") return t("board-free-turn");
  return step.kind === "skip" ? t("board-skipped") : undefined;
}

const subject = ({ human, names, board }: Sketch, side: Side) => ({
  whose: human.length === 1 && human[0] === side ? "own" : "named",
  name: names[side],
  game: board.counters === "pearls" ? "rivals" : "classic",
  target: board.target ?? 0,
});

/** A place's accessible name. */
function nameOf(sketch: Sketch, place: Place) {
  const about = subject(sketch, ownerOf(place));
  const count = seedsAt(sketch.board, place);
  const contents = t("board-contents", { ...about, count });
  const pit = pitOf(place);
  return t(pit ? "board-pit" : "board-store", { ...about, pit, contents });
}

/** The whole board in a few sentences, the near side first. */
const wholeBoard = (sketch: Sketch) =>
  [sketch.near, other(sketch.near)]
    .map((side) => {
      const counts = sketch.board.rows[side].join(", ");
      return `${t("board-row", { ...subject(sketch, side), counts })} ${nameOf(sketch, side)}.`;
    })
    .join(" ");

/** What is pinned to a place, if anything: a label, the hint, or its turn in the rival's run. */
function tagOf({ labels, hint, played }: Sketch, place: Place): Tag | undefined {
  const label = labels?.[place];
  if (label) return label;
  if (hint === place) return { text: t("board-hint"), tone: "hint" };
  const turns = played.flatMap((pit, index) => (pit === place ? [index + 1] : []));
  if (turns.length === 0) return undefined;
  const ordinals = turns.map((turn) => t("board-played-turn", { turn }));
  const order = turns.length > 2 ? `${ordinals[0]}…` : ordinals.join(" ");
  return { text: played.length === 1 ? t("board-played") : order, tone: "played" };
}
