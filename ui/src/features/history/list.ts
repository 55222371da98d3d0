/** The games that History lists, and where the player was among them. */

import { signal } from "@preact/signals";
import { type MutableRef, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HistoryFilter, HistoryPage, HistoryRow } from "../../bindings";
import { ask } from "../../platform/backend";
import { report } from "../../play/store";

const ANY: HistoryFilter = { mode: null, level: null, outcome: null };

/** It outlasts the sheet, which closes whenever a game is opened. */
export const filter = signal(ANY);

/** Where the list was when a game was opened from it. It holds while the same game is first. */
let place: { first: string | undefined; rows: number; top: number } | null = null;

async function extend(earlier?: HistoryPage): Promise<HistoryPage> {
  const request = { kind: "list", filter: filter.value, from: earlier?.next ?? null } as const;
  const { page } = await ask({ type: "history", request }, "history");
  const games = [...(earlier?.games ?? []), ...page.games];
  return { ...page, games, unreadable: page.unreadable + (earlier?.unreadable ?? 0) };
}

/** The first page, or as many as were listed at `place`. */
async function load(): Promise<HistoryPage> {
  let list = await extend();
  if (place?.first !== list.games[0]?.key.id) place = null;
  while (place && list.next && list.games.length < place.rows) list = await extend(list);
  return list;
}

interface HistoryList {
  list: HistoryPage | undefined;
  /** For an element within the sheet's scrolling body. */
  anchor: MutableRef<HTMLDivElement | null>;
  more(): Promise<void>;
  forget(row: HistoryRow): void;
  keepPlace(): void;
}

export function useHistoryList(): HistoryList {
  const [list, setList] = useState<HistoryPage>();
  const anchor = useRef<HTMLDivElement>(null);
  const scroller = () => anchor.current?.closest(".sheet-body");
  const wanted = filter.value;
  const show = (loading: Promise<HistoryPage>) =>
    loading.then((loaded) => (filter.value === wanted ? setList(loaded) : undefined), report);

  useEffect(() => void show(load()), [wanted]);
  useLayoutEffect(() => {
    if (!list || !place) return;
    scroller()?.scrollTo(0, place.top);
    place = null;
  }, [list]);

  return {
    list,
    anchor,
    more: () => show(extend(list)),
    forget(row) {
      setList((now) => now && { ...now, games: now.games.filter((game) => game !== row) });
      // A filter with nothing left to show would only hide the rest.
      if (list?.games.length === 1 && !list.next) filter.value = ANY;
    },
    keepPlace() {
      const games = list?.games ?? [];
      place = { first: games[0]?.key.id, rows: games.length, top: scroller()?.scrollTop ?? 0 };
    },
  };
}
