import "./quick-match.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Board, GameRating, GameSearch, Variant } from "../../bindings";
import { Button } from "../../kit/controls";
import { closeAll } from "../../kit/layers";
import { openSheet, preloadSheets } from "../../play/sheets";
import { BoardCards } from "../../shared/board-cards";
import { BoardPicture } from "../../shared/board-picture";
import { isFamily } from "../../shared/family";
import { useGameCards } from "../../shared/game-cards";
import { labels, minutes, t } from "../../strings";
import { rankOf } from "./rank";
import { chooseRankedGame, RankedGameChoice, rankedGame, ratingIn } from "./ratings";
import { online, request, requestQuietly } from "./request";
import { OnlineSheet } from "./sheet";

function search(board: Board): Promise<unknown> {
  chooseRankedGame("rivals");
  return request({ kind: "search", board });
}

function searchFor(rules: Variant): Promise<unknown> {
  chooseRankedGame(rules);
  return request({ kind: "searchFor", rules });
}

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
  const rating = ratingIn(rankedGame.value);
  const footer = rating && !searching && (
    <Button kind="primary" label={t("search-start")} onPress={() => searchFor(rating.rules)} />
  );
  return (
    <OnlineSheet title={t("quick-match")} size={searching ? undefined : "wide"} footer={footer}>
      {searching ? (
        <Searching {...searching} />
      ) : (
        <>
          <RankedGameChoice />
          <p>{t(rating ? "quick-match-game" : "quick-match-about", { clock: "standard" })}</p>
          {rating ? <OtherGame {...rating} /> : <BoardCards current={null} onPick={search} />}
        </>
      )}
    </OnlineSheet>
  );
}

/** A game beyond Rivals has one board, so there is nothing more to choose. */
function OtherGame(rating: GameRating): JSX.Element {
  const { rules } = rating;
  const card = useGameCards().find(({ choice }) => choice.game === rules);
  return (
    <div class="other-game">
      <div class="card board-card">
        {card ? <BoardPicture board={card.start} name={null} /> : <span class="board-picture" />}
        <b>{t("name-of-variant", { variant: rules })}</b>
        <span class="board-target">{rankOf(rating)}</span>
        {isFamily(rules) && <span class="note">{t(`mode-${rules}-gist`)}</span>}
      </div>
    </div>
  );
}

function Searching(props: GameSearch): JSX.Element {
  const { rules, board, waitedSeconds, range, nobodyThere, otherBoards, otherGames } = props;
  return (
    <div class="stack searching">
      <div class="searching-pearls">
        <i />
        <i />
        <i />
      </div>
      <h3>{board ? t("search-title", { board }) : t("search-title-game", { variant: rules })}</h3>
      <p class="note">{labels(minutes(waitedSeconds), t("search-range", { range: range ?? 0 }))}</p>
      <p role="status">{nobodyThere && t(board ? "search-nobody" : "search-nobody-game")}</p>
      {otherBoards.map((other) => (
        <Button
          key={other}
          kind="primary"
          label={t("search-other", { board: other })}
          onPress={() => search(other)}
        />
      ))}
      {otherGames.map((variant) => (
        <Button
          key={variant}
          kind="primary"
          label={t("search-other-game", { variant })}
          onPress={() => searchFor(variant)}
        />
      ))}
      {nobodyThere && (
        <Button
          label={t(board ? "search-boss" : "search-pepper")}
          onPress={() => playComputer(rules)}
        />
      )}
      <Button label={t("cancel")} onPress={() => request({ kind: "cancelSearch" })} />
    </div>
  );
}

function playComputer(game: Variant): void {
  closeAll();
  if (isFamily(game)) openSheet("startGame", { game });
  else openSheet("bossLadder");
}
