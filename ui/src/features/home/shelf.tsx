import "./game-tile.css";
import "./shelf.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command, GameCard, Miniature } from "../../bindings";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { goToBoard } from "../../play/actions";
import { view } from "../../play/store";
import { SmallBoard } from "../../shared/game-cards";
import { gameName } from "../../shared/variants";
import { labels, t } from "../../strings";
import { GameTile, scoreOf } from "./game-tile";

/** More games than this would push the rest of Home out of sight. */
const atFirst = () => (matchMedia("(min-width: 34em)").matches ? 3 : 2);

interface ShelfProps {
  title: string;
  games: Miniature[];
  cards: GameCard[];
}

/** Games to go on with, as small boards. */
export function Shelf({ title, games, cards }: ShelfProps): JSX.Element | null {
  const [first] = useState(atFirst);
  const [showsAll, setShowsAll] = useState(false);
  const shelf = useRef<HTMLDivElement>(null);
  // The button has gone, and the focus passes to what took its place.
  useLayoutEffect(() => {
    if (showsAll) shelf.current?.querySelectorAll("button")[first]?.focus();
  }, [showsAll, first]);
  const most = showsAll ? games.length : first;
  if (games.length === 0) return null;
  const count = games.length - most;
  return (
    <Section title={title}>
      <div class="shelf" ref={shelf}>
        {games.slice(0, most).map((game) => {
          const card = cards.find(({ mode }) => mode === game.mode);
          const key = `${game.mode} ${game.key}`;
          return card ? <GameTile key={key} card={card} /> : <InPlay key={key} game={game} />;
        })}
      </div>
      {count > 0 && (
        <Button label={t("home-show-more", { count })} onPress={() => setShowsAll(true)} />
      )}
    </Section>
  );
}

function InPlay({ game }: { game: Miniature }): JSX.Element {
  const { board, layout, waits } = game;
  const { rival, standing = t("home-continue"), open } = particularsOf(game);
  return (
    <button
      type="button"
      class={waits ? "card game-tile waits" : "card game-tile"}
      data-game={game.mode}
      onClick={() => goToBoard(open ?? { type: "openMode", mode: game.mode })}
    >
      <SmallBoard board={board} name={layout} />
      <b dir="auto">{rival}</b> <span class="note">{gameName(board.variant, layout)}</span>{" "}
      <span class="game-standing">{labels(standing, t("home-score", scoreOf(board)))}</span>
    </button>
  );
}

interface Particulars {
  rival?: string;
  standing?: string;
  /** For a mode that has several games. */
  open?: Command;
}

function particularsOf({ mode, key, board }: Miniature): Particulars {
  const { bossInPlay: boss, friend, byMessage, online } = view.value;
  const series = mode === "friend" && friend.games.find(({ id }) => id === key);
  if (series) {
    const { id, seats, standing, code } = series;
    return {
      rival: seats.n ? (seats.n.name ?? t("name-of-alias", seats.n)) : code,
      standing: t("friend-standing", { standing }),
      open: { type: "friend", request: { kind: "open", id } },
    };
  }
  const letters = mode === "byMessage" && byMessage.find((row) => row.key === key);
  if (letters) {
    return {
      rival: t("by-message"),
      standing: t(`by-message-awaits-${letters.awaits}`),
      open: { type: "byMessage", request: { kind: "open", key: letters.key } },
    };
  }
  if (mode === "online") {
    const rival = online.game?.game.rival.player?.name ?? t("mode-online");
    return { rival, standing: board.turn === "s" ? t("home-your-turn") : undefined };
  }
  if (mode === "boss" && boss) return { rival: t("name-of-boss", { boss }) };
  return { rival: t(mode === "twoPlayers" ? "mode-twoPlayers" : "home-puzzle") };
}
