/** The presenters that have been loaded. */

import type { TableView } from "../bindings";
import { Button } from "../kit/controls";
import { loadWords, t } from "../strings";
import { featurePresenting } from "./feature";
import { gameOf } from "./games";
import { Narrator } from "./narration";
import { lonePerson } from "./person";
import type { Presenter } from "./presenter";
import { perform } from "./store";

/** By what loaded them. */
const presenters = new Map<unknown, unknown>();

const loaderOf = (table: TableView) => featurePresenting(table)?.presenters?.[table.detail.kind];

/** Stands in for a presenter that could not be loaded, so that the board works and can be left. */
const BARE: Presenter = {
  names: ({ near }) => ({ s: "", n: "", [near]: t("you") }),
  Header: () => null,
  Tools: () => (
    <Button
      label={t("to-classic")}
      onPress={() => perform({ type: "openMode", mode: "classic" })}
    />
  ),
};

/** Await it before the table is shown. After a failure it tries again. */
export async function loadPresenter(table: TableView): Promise<void> {
  const load = loaderOf(table);
  if (presenters.has(load)) return;
  const words = featurePresenting(table)?.words ?? [];
  const [presenter] = await Promise.all([load?.(), loadWords(words)]);
  presenters.set(load, presenter);
}

export function presenterOf(table: TableView): Presenter {
  const presenter = presenters.get(loaderOf(table)) ?? BARE;
  return (typeof presenter === "function" ? presenter(table) : presenter) as Presenter;
}

/** Puts a table into words, by its presenter's names for the players. */
export function narratorOf(table: TableView): Narrator {
  const { names, you } = presenterOf(table);
  const Teller = gameOf(table.board.variant)?.Narrator ?? Narrator;
  return new Teller(table, names(table), you ? you(table) : lonePerson(table.people));
}
