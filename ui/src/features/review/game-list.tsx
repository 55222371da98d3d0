import "./game-list.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameList, ListedGame } from "../../bindings";
import { Button } from "../../kit/controls";
import { TextField } from "../../kit/fields";
import { closeAll, open, Sheet } from "../../kit/layers";
import { ask } from "../../platform/backend";
import { report } from "../../play/store";
import { plainDigits } from "../../shared/digits";
import { request } from "../../shared/review-request";
import { namesOf } from "../../shared/review-words";
import { figure, labels, t, withBdi } from "../../strings";
import { dayText } from "./day";

/** The app searches and pages, so a file of any length costs the page fifty rows. */
async function fetchList(search: string, page: number | null): Promise<GameList> {
  const reply = await ask({ type: "review", request: { kind: "games", search, page } }, "gameList");
  return reply.list;
}

/** Offers the games of the file under review, if it has several. */
export async function offerGames(): Promise<void> {
  const list = await fetchList("", null);
  if (list.matches > 1) open(<GameListSheet first={list} />);
}

function GameListSheet({ first }: { first: GameList }): JSX.Element {
  const [list, setList] = useState(first);
  const [wanted, want] = useState<{ search: string; page: number | null } | null>(null);
  const search = wanted?.search ?? "";
  useEffect(() => {
    if (!wanted) return;
    let isLatest = true;
    fetchList(plainDigits(wanted.search), wanted.page).then(
      (found) => isLatest && setList(found),
      report,
    );
    return () => {
      isLatest = false;
    };
  }, [wanted]);
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chosen = top.current?.querySelector("li:not(:first-child) > [aria-current]");
    if (list === first) chosen?.scrollIntoView({ block: "center" });
    else top.current?.scrollIntoView({ block: "start" });
  }, [list, first]);

  const { page, pages, matches } = list;
  const turn = (by: number) => () => want({ search, page: page + by });
  const footer = pages > 1 && (
    <div class="game-list-pages">
      <Button
        kind="round"
        icon="back"
        label={t("file-page-before")}
        disabled={page === 1}
        repeats
        onPress={turn(-1)}
      />
      <span aria-live="polite">{t("file-page", { page, pages })}</span>
      <Button
        kind="round"
        icon="forward"
        label={t("file-page-after")}
        disabled={page === pages}
        repeats
        onPress={turn(1)}
      />
    </div>
  );
  return (
    <Sheet title={t("file-games")} footer={footer || undefined}>
      <div class="game-list" ref={top}>
        <TextField
          label={t("file-search")}
          value={search}
          input={{ type: "search", maxLength: 100 }}
          onInput={(search) => want({ search, page: null })}
        />
        <p class="note" role="status">
          {t("file-matches", { count: matches })}
        </p>
        <ul>
          {list.games.map((game) => (
            <Row key={game.number} game={game} isChosen={game.number === list.chosen} />
          ))}
        </ul>
      </div>
    </Sheet>
  );
}

function Row({ game, isChosen }: { game: ListedGame; isChosen: boolean }): JSX.Element {
  const { number, stores, outcome, event } = game;
  const names = namesOf({ kind: "named", names: game.names });
  const result =
    outcome && t("file-result", { outcome, name: names[outcome === "win" ? "s" : "n"] });
  const kind = labels(
    t("name-of-variant", { variant: game.rules }),
    t("file-moves", { count: game.moves }),
  );
  const occasion = labels(dayText({ ended: null, date: game.date }), event ?? false);
  const choose = async () => {
    if (!isChosen) await request({ kind: "choose", game: number });
    closeAll();
  };
  return (
    <li class="card">
      <button type="button" aria-current={isChosen || undefined} onClick={choose}>
        <span class="game-list-number">{figure(number)}</span>
        <span>
          <b>{withBdi(t("versus", { south: names.s, north: names.n }))}</b>
          <span class="note">{labels(result ?? false, t("file-stores", stores))}</span>
          <span class="note">{kind}</span>
          {occasion && (
            <span class="note">
              <bdi>{occasion}</bdi>
            </span>
          )}
        </span>
      </button>
    </li>
  );
}
