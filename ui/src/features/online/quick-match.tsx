import "./quick-match.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Board, MatchSearch } from "../../bindings";
import { Button } from "../../kit/controls";
import { closeAll } from "../../kit/layers";
import { openSheet, preloadSheets } from "../../play/sheets";
import { BoardCards } from "../../shared/board-cards";
import { labels, minutes, t } from "../../strings";
import { online, request, requestQuietly } from "./request";
import { OnlineSheet } from "./sheet";

const search = (board: Board) => request({ kind: "search", board });

/** A search lasts no longer than this sheet, so that no game begins behind the player's back. */
export function QuickMatchSheet(): JSX.Element {
  useEffect(
    () => () => {
      if (online.value.connection !== "offline") void requestQuietly({ kind: "cancelSearch" });
    },
    [],
  );
  useEffect(preloadSheets, []);
  const searching = online.value.search;
  return (
    <OnlineSheet title={t("quick-match")} wide={!searching}>
      {searching ? (
        <Searching {...searching} />
      ) : (
        <>
          <p>{t("quick-match-about", { clock: "standard" })}</p>
          <BoardCards current={null} onPick={search} />
        </>
      )}
    </OnlineSheet>
  );
}

function Searching(props: MatchSearch): JSX.Element {
  const { board, waitedSeconds, range, nobodyThere, otherBoards } = props;
  return (
    <div class="stack searching">
      <div class="searching-pearls">
        <i />
        <i />
        <i />
      </div>
      <h3>{t("search-title", { board })}</h3>
      <p class="note">{labels(minutes(waitedSeconds), t("search-range", { range: range ?? 0 }))}</p>
      <p role="status">{nobodyThere && t("search-nobody")}</p>
      {otherBoards.map((other) => (
        <Button
          key={other}
          kind="primary"
          label={t("search-other", { board: other })}
          onPress={() => search(other)}
        />
      ))}
      {nobodyThere && <Button label={t("search-boss")} onPress={playBoss} />}
      <Button label={t("cancel")} onPress={() => request({ kind: "cancelSearch" })} />
    </div>
  );
}

function playBoss(): void {
  closeAll();
  openSheet("bossLadder");
}
