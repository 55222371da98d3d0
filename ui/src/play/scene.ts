import { computed } from "@preact/signals";
import type { Board, BoardView, Outfit, TableView } from "../bindings";
import type { Scene } from "../board/board";
import { isCounters } from "../board/counters";
import { isFinish } from "../board/finishes";
import { ownerOf, pitAt } from "../board/place";
import { inWords } from "./board-words";
import { gameOf } from "./games";
import { presenterOf } from "./presenters";
import type { Sowing } from "./sowings";
import { presentPlayer, view } from "./store";

// One signal each, so that the board is drawn again only when a look changes.
const ownBoard = computed(() => view.value.online.account?.outfit.board);
const ownPearls = computed(() => view.value.online.account?.outfit.pearls);
/** In a household, the store says whose game it is. */
const ownName = computed(() => view.value.household.players.length > 1 && presentPlayer()?.name);
const wantsNumbers = computed(() => Boolean(view.value.settings.pitNumbers));

/** `usual`, with what the shop's looks replace of it. */
export function dress(usual: Scene["look"], { board, pearls }: Partial<Outfit>): Scene["look"] {
  return {
    ...usual,
    finish: board && isFinish(board) ? board : usual.finish,
    counters: pearls && isCounters(pearls) ? pearls : usual.counters,
  };
}

/** How a board is dressed. Each named board has a finish of its own, and some games a whole board. */
export function lookOf(name: Board | null, board: BoardView): Scene["look"] {
  const own = gameOf(board.variant)?.look;
  if (own) return own;
  const counters = isCounters(board.counters) ? board.counters : "seeds";
  return dress(
    { finish: name ?? "classic", counters, arrows: true },
    { board: ownBoard.value, pearls: ownPearls.value },
  );
}

/** `told` are the sowings that the message line tells of. */
export function sceneOf(table: TableView, phase: Scene["phase"], told: Sowing[]): Scene {
  const presenter = presenterOf(table);
  const { board, hint, people, lastRun } = table;
  const own = presenter.scene?.(table);
  const sown = table.ending ? [] : told.map(({ side, pit }) => pitAt(side, pit));
  return inWords({
    board,
    phase,
    near: table.near,
    human: people,
    names: {
      ...presenter.names(table),
      ...(ownName.value && people.length === 1 && { [`${people[0]}`]: ownName.value }),
    },
    look: lookOf(table.layout, board),
    faceToFace: false,
    numbered: wantsNumbers.value,
    hint: hint.kind === "found" && board.turn ? `${board.turn}${hint.pit}` : null,
    played: lastRun.filter((place) => people.length > 1 || !people.includes(ownerOf(place))),
    ...own,
    named: [...sown, ...(own?.named ?? [])],
  });
}
