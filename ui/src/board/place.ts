import type { BoardView, Place, Side } from "../bindings";

export const other = (side: Side): Side => (side === "s" ? "n" : "s");

export const ownerOf = (place: Place) => place[0] as Side;

/** The pit's number, or 0 for a store. */
export const pitOf = (place: Place) => Number(place.slice(1));

export const pitAt = (side: Side, pit: number): Place => `${side}${pit}`;

export const rowOf = (side: Side, pits: number) =>
  Array.from({ length: pits }, (_, index) => pitAt(side, index + 1));

/** Every place in sowing order, from `first`'s pit 1. */
export const placesOf = (first: Side, pits: number): Place[] =>
  [first, other(first)].flatMap((side) => [...rowOf(side, pits), side]);

export const seedsAt = (board: BoardView, place: Place) =>
  board.rows[ownerOf(place)][pitOf(place) - 1] ?? board.stores[ownerOf(place)];
