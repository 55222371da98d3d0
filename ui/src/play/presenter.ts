import type { ComponentType } from "preact";
import type { Detail, Pair, Side, TableView } from "../bindings";
import type { Sketch } from "./sketch";

/** The table of a mode whose detail is of this kind. */
export type TableOf<Kind extends Detail["kind"]> = TableView & {
  detail: Extract<Detail, { kind: Kind }>;
};

/** What one mode puts round the board. Each part that is left out takes the usual form. */
export interface Presenter<Table = TableView> {
  names(table: Table): Pair<string>;
  /** Whom the words call "you", if not the only person at the board. */
  you?(table: Table): Side | null;
  /** The strip above the board: the rival, or the task. */
  Header: ComponentType<{ table: Table }>;
  /** Under the board, or beside it on a wide display. */
  Panel?: ComponentType<{ table: Table }>;
  /** In place of Undo and Hint. */
  Tools?: ComponentType<{ table: Table }>;
  /** Shown beside the board when the game is over. */
  Result?: ComponentType<{ table: Table }>;
  /** The message line's last sentence once the seeds are still, in place of whose turn it is. */
  status?(table: Table): string | undefined;
  /** Which of its layouts the mode wants, as `data-stage` for its styles. */
  stage?(table: Table): string;
  scene?(table: Table): Partial<Sketch>;
  /** Whether the game has ended other than by a move. */
  isOver?(table: Table): boolean;
  /** What "New game" does, in place of starting another like this one. */
  newGame?(table: Table): void;
  /** Nobody waits for a rematch, so a game that is not won leads to its lesson. */
  isAgainstComputer?: boolean;
  /** Leaves the mode on the system's Back. False if there is nowhere to go. */
  back?(): boolean;
}

/** A mode's presenter, or what picks one of its several for the table. */
export type PresenterOf<Kind extends Detail["kind"]> =
  Presenter<TableOf<Kind>> | ((table: TableView) => Presenter<TableOf<Kind>>);
