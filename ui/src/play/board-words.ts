import type { Motion, Place, Side } from "../bindings";
import type { Scene, Tag } from "../board/board";
import { other, ownerOf, pitOf, placesOf, seedsAt } from "../board/place";
import { sentences, t } from "../strings";
import { gameOf } from "./games";
import { lonePerson, person } from "./person";
import type { Sketch } from "./sketch";

/** The scene that the board is handed: the sketch, with its tags and accessible names. */
export function inWords(sketch: Sketch): Scene {
  const places = placesOf(sketch.near, sketch.board.rows.s.length);
  const tags = Object.fromEntries(places.map((place) => [place, tagOf(sketch, place)]));
  const usual = {
    place: (place: Place) => nameOf(sketch, place),
    position: () => wholeBoard(sketch),
    call,
  };
  const own = gameOf(sketch.board.variant)?.words(sketch, usual) ?? usual;
  const place = (place: Place) => {
    const [name, tag] = [own.place(place), tags[place]?.text];
    return tag ? t("board-tagged", { name, tag }) : name;
  };
  const words = { ...own, board: t("board-name"), place };
  return { named: [], ...sketch, tags, words };
}

function call(step: Motion): string | undefined {
  if (step.kind === "capture") return t("board-captured", { count: step.seeds });
  if (step.kind === "freeTurn") return t("board-free-turn");
  return step.kind === "skip" ? t("board-skipped") : undefined;
}

/** The variables of the messages that name `place`. */
function about({ human, names, board }: Sketch, place: Place) {
  const side = ownerOf(place);
  return {
    ...person(side, lonePerson(human), names),
    pit: pitOf(place),
    counters: board.counters,
    count: seedsAt(board, place),
    target: board.target ?? 0,
  };
}

/** A place's accessible name. */
function nameOf(sketch: Sketch, place: Place): string {
  return t(pitOf(place) ? "board-pit" : "board-store", about(sketch, place));
}

/** The whole board in a few sentences, the near side first. */
function wholeBoard(sketch: Sketch): string {
  const row = (side: Side) =>
    t("board-row", { ...about(sketch, side), counts: sketch.board.rows[side].join(", ") });
  return sentences(row(sketch.near), row(other(sketch.near)));
}

/** What is pinned to a place, if anything: the sketch's tag, the hint, or its turn in the rival's run. */
function tagOf({ tags, hint, played }: Sketch, place: Place): Tag | undefined {
  const given = tags?.[place];
  if (given) return given;
  if (hint === place) return { text: t("board-hint"), tone: "hint" };
  const turns = played.flatMap((pit, index) => (pit === place ? [index + 1] : []));
  const [turn] = turns;
  if (!turn) return undefined;
  if (played.length === 1) return { text: t("board-played"), tone: "played" };
  if (turns.length > 2) return { text: t("board-played-turn-and-more", { turn }), tone: "played" };
  return { text: turns.map((turn) => t("board-played-turn", { turn })).join(" "), tone: "played" };
}
