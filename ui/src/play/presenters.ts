/** The presenters that have been loaded. */

import type { Detail, TableView } from "../bindings";
import { loadWords, t } from "../strings";
import { featurePresenting } from "./feature";
import { gameOf } from "./games";
import { Narrator } from "./narration";
import { lonePerson } from "./person";
import type { Presenter } from "./presenter";

const presenters = new Map<Detail["kind"], unknown>();

/** Stands in for a presenter that could not be loaded, so that the board and the menu still work. */
const BARE: Presenter = {
  names: ({ near }) => ({ s: "", n: "", [near]: t("you") }),
  Header: () => null,
};

/** Await it before a table of that kind is shown. After a failure it tries again. */
export async function loadPresenter(kind: Detail["kind"]): Promise<void> {
  if (presenters.has(kind)) return;
  const feature = featurePresenting(kind);
  const code = feature?.presenters?.[kind]?.();
  const [presenter] = await Promise.all([code, loadWords(feature?.words ?? [])]);
  presenters.set(kind, presenter);
}

export function presenterOf(table: TableView): Presenter {
  const presenter = presenters.get(table.detail.kind) ?? BARE;
  return (typeof presenter === "function" ? presenter(table) : presenter) as Presenter;
}

/** Puts a table into words, by its presenter's names for the players. */
export function narratorOf(table: TableView): Narrator {
  const { names, you } = presenterOf(table);
  const Teller = gameOf(table.board.variant)?.Narrator ?? Narrator;
  return new Teller(table, names(table), you ? you(table) : lonePerson(table.people));
}
