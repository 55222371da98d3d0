import "./sheet.css";
import type { ComponentChild, JSX } from "preact";
import type { HistoryFilter, HistoryRow, PlayedAs } from "../../bindings";
import { dismissBanner } from "../../kit/banner";
import { Button } from "../../kit/controls";
import { closeAll, confirm, Sheet } from "../../kit/layers";
import { send } from "../../platform/backend";
import { openSheet } from "../../play/sheets";
import { report } from "../../play/store";
import { LEVELS } from "../../shared/choices";
import { request } from "../../shared/review-request";
import { namesOf, rivalOf, rulesName } from "../../shared/review-words";
import { isClassic } from "../../shared/variants";
import { date, figure, labels, t, unmarked, withBdi } from "../../strings";
import { filter, useHistoryList } from "./list";

/** In the filter's order. They are keys so that the compiler asks for every one. */
const MODES = Object.keys({
  classic: true,
  rivals: true,
  oware: true,
  toguz: true,
  mangala: true,
  avalanche: true,
  congkak: true,
  boss: true,
  friend: true,
  online: true,
  twoPlayers: true,
} satisfies Record<PlayedAs, true>) as PlayedAs[];
const OUTCOMES = ["win", "tie", "loss"] as const;

export function HistorySheet(): JSX.Element {
  const { list, anchor, more, forget, keepPlace } = useHistoryList();
  const review = ({ key }: HistoryRow) => {
    keepPlace();
    return request({ kind: "kept", key }).then(closeAll);
  };
  const remove = (row: HistoryRow) =>
    confirm({ title: t("delete-title"), text: t("delete-text"), yes: t("delete") }, () =>
      send({ type: "history", request: { kind: "delete", key: row.key } }).then(() => {
        dismissBanner("command");
        forget(row);
      }, report),
    );
  const select = <Option extends string>(
    field: keyof HistoryFilter,
    options: readonly Option[],
    name: (option: Option) => string,
  ) => (
    <select
      class="text-input"
      aria-label={t(`filter-${field}`)}
      value={filter.value[field] ?? ""}
      onChange={(event) => {
        filter.value = { ...filter.value, [field]: event.currentTarget.value || null };
      }}
    >
      <option value="">{t(`filter-${field}-any`)}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {name(option)}
        </option>
      ))}
    </select>
  );
  const isFiltered = Object.values(filter.value).some(Boolean);
  const footer = (
    <Button icon="folder" label={t("open-record")} onPress={() => openSheet("openRecord")} />
  );
  return (
    <Sheet title={t("history")} footer={footer}>
      <div class="history" ref={anchor}>
        <div class="history-filters">
          {select("mode", MODES, (mode) => t(`played-${mode}`))}
          {select("level", LEVELS, (level) => t("name-of-level", { level }))}
          {select("outcome", OUTCOMES, (outcome) => t(`played-${outcome}`))}
        </div>
        {list?.games.length === 0 && (
          <p class="history-empty">{t(isFiltered ? "history-no-match" : "history-empty")}</p>
        )}
        <ul>
          {list?.games.map((row) => (
            <Row
              key={row.key.id}
              row={row}
              onOpen={() => review(row)}
              onDelete={() => remove(row)}
            />
          ))}
        </ul>
        {list?.next && <Button label={t("history-more")} onPress={more} />}
        {list && list.unreadable > 0 && (
          <p class="note">{t("history-unreadable", { count: list.unreadable })}</p>
        )}
      </div>
    </Sheet>
  );
}

interface RowProps {
  row: HistoryRow;
  onOpen(): unknown;
  onDelete(): void;
}

function Row({ row, onOpen, onDelete }: RowProps): JSX.Element {
  const { players, outcome, stores, cutShort, mode } = row;
  const names = namesOf(players);
  const shared = mode === "twoPlayers";
  const notes = labels(
    (mode === "online" || mode === "friend") && t(`played-${mode}`),
    rulesName(row),
    isClassic(row.rules) && t("seeds", { count: row.seeds }),
    row.deal && t("from-a-deal"),
    cutShort && t(`cut-short-${cutShort.kind}`),
  );
  const result =
    shared && outcome !== "tie" ? names[outcome === "win" ? "s" : "n"] : t(`played-${outcome}`);
  const title = shared
    ? t("versus", { south: names.s, north: names.n })
    : unmarked(rivalOf(players));
  return (
    <li class="card">
      <button type="button" onClick={onOpen}>
        <span class={`history-score ${shared ? "tie" : outcome}`}>
          <b>{`${figure(stores.s)}–${figure(stores.n)}`}</b> <small dir="auto">{result}</small>
        </span>
        <span>
          <b class="history-players">
            <bdi>{withBdi(title, boxWords)}</bdi>
          </b>
          <span class="note">{notes}</span>
          <span class="note">{date(row.ended, { dateStyle: "medium", timeStyle: "short" })}</span>
        </span>
      </button>
      <Button kind="round" icon="trash" label={t("delete")} onPress={onDelete} />
    </li>
  );
}

/** Each word in a box of its own, which cuts it short if it is too long for a line. */
function boxWords(text: string): ComponentChild[] {
  return text.split(/( )/).map((part) => (part.trim() ? <span>{part}</span> : part));
}
