import "./history.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, send } from "../backend";
import type { HistoryFilter, HistoryPage, HistoryRow } from "../bindings";
import { Button } from "../kit/controls";
import { closeAll, confirm, open, Sheet } from "../kit/layers";
import { request } from "../modes/review/actions";
import { namesOf, rivalOf, rulesName } from "../modes/review/words";
import { t } from "../text";
import { OpenRecordSheet } from "./open-record";
import { LEVELS } from "./settings";

const dates = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

export function HistorySheet(): JSX.Element {
  const [filter, setFilter] = useState<HistoryFilter>({ mode: null, level: null, outcome: null });
  const [list, setList] = useState<HistoryPage>();
  const [refusal, setRefusal] = useState("");
  const refuse = (error: Error) => setRefusal(t("notice-problem", { cause: error.message }));

  const load = (earlier?: HistoryPage) => {
    const from = earlier?.next ?? null;
    ask({ type: "history", request: { kind: "list", filter, from } }, "history").then(
      ({ page }) => {
        const games = [...(earlier?.games ?? []), ...page.games];
        setList({ ...page, games, unreadable: page.unreadable + (earlier?.unreadable ?? 0) });
      },
      refuse,
    );
  };
  useEffect(() => load(), [filter]);

  const remove = (row: HistoryRow) => {
    const forget = () =>
      setList((now) => now && { ...now, games: now.games.filter((game) => game !== row) });
    confirm({ title: t("delete-title"), text: t("delete-text"), yes: t("delete") }, () =>
      send({ type: "history", request: { kind: "delete", key: row.key } }).then(forget, refuse),
    );
  };
  const select = (field: keyof HistoryFilter, prefix: string, options: readonly string[]) => (
    <select
      class="text-input"
      aria-label={t(`filter-${field}`)}
      onChange={(event) => setFilter({ ...filter, [field]: event.currentTarget.value || null })}
    >
      <option value="">{t(`filter-${field}-any`)}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {t(`${prefix}-${option}`)}
        </option>
      ))}
    </select>
  );
  const isFiltered = Object.values(filter).some(Boolean);
  const footer = (
    <Button icon="folder" label={t("open-record")} onPress={() => open(<OpenRecordSheet />)} />
  );
  return (
    <Sheet title={t("history")} footer={footer}>
      <div class="history">
        <div class="history-filters">
          {select("mode", "played", ["classic", "rivals", "boss", "online", "twoPlayers"])}
          {select("level", "level", LEVELS)}
          {select("outcome", "played", ["win", "tie", "loss"])}
        </div>
        <p class="refusal" role="alert">
          {refusal}
        </p>
        {list?.games.length === 0 && (
          <p class="history-empty">{t(isFiltered ? "history-no-match" : "history-empty")}</p>
        )}
        <ul>
          {list?.games.map((row) => (
            <Row key={row.key.id} row={row} onDelete={() => remove(row)} />
          ))}
        </ul>
        {list?.next && <Button label={t("history-more")} onPress={() => load(list)} />}
        {list && list.unreadable > 0 && (
          <p class="note">{t("history-unreadable", { count: list.unreadable })}</p>
        )}
      </div>
    </Sheet>
  );
}

function Row({ row, onDelete }: { row: HistoryRow; onDelete(): void }): JSX.Element {
  const { players, outcome, stores, cutShort, mode, key } = row;
  const names = namesOf(players);
  const shared = mode === "twoPlayers";
  const notes = [
    mode === "online" && t("played-online"),
    rulesName(row),
    !row.layout && t("seeds", { count: row.seeds }),
    cutShort && t(`cut-short-${cutShort.kind}`),
  ];
  const result =
    shared && outcome !== "tie" ? names[outcome === "win" ? "s" : "n"] : t(`played-${outcome}`);
  const review = () => request({ kind: "kept", key }).then(closeAll);
  return (
    <li class="card">
      <button type="button" onClick={review}>
        <span class={`history-score ${shared ? "tie" : outcome}`}>
          <b>{`${stores.s}–${stores.n}`}</b> <small>{result}</small>
        </span>
        <span>
          <b>{shared ? t("versus", { south: names.s, north: names.n }) : rivalOf(players)}</b>
          <span class="note">{notes.filter(Boolean).join(" · ")}</span>
          <span class="note">{dates.format(row.ended)}</span>
        </span>
      </button>
      <Button kind="round" icon="trash" label={t("delete")} onPress={onDelete} />
    </li>
  );
}
