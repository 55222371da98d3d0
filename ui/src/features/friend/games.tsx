import "./games.css";
import type { JSX } from "preact";
import type { FriendGame } from "../../bindings";
import { Section } from "../../kit/fields";
import { goToBoard } from "../../play/actions";
import { Animal } from "../../shared/animals";
import { describeChoice } from "../../shared/game-chooser";
import { labels, t } from "../../strings";
import { hasScore, nameOf } from "./seats";
import { onBoard, waits } from "./state";

export function Games({
  title,
  games,
}: {
  title: string;
  games: FriendGame[];
}): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="friend-games">
        {games.map((game) => (
          <li key={game.id}>
            <Game game={game} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Game({ game }: { game: FriendGame }): JSX.Element {
  const { id, seats, standing, choice, wins } = game;
  return (
    <button
      type="button"
      class="card friend-game"
      aria-current={id === onBoard()?.id}
      onClick={() => goToBoard({ type: "friend", request: { kind: "open", id } })}
    >
      <Animal alias={seats.n?.alias} />
      <b dir="auto">{titleOf(game)}</b>
      <span class={waits(game) ? "friend-standing waits" : "friend-standing"}>
        {t("friend-standing", { standing })}
      </span>
      <span class="note">
        {labels(
          choice && describeChoice(choice),
          hasScore(game) && t("friend-wins", { near: wins.s, far: wins.n }),
        )}
      </span>
    </button>
  );
}

function titleOf({ role, seats, code }: FriendGame): string {
  if (!seats.s || !seats.n) return code;
  if (role === "player") return nameOf(seats.n);
  return t("friend-pair", { south: nameOf(seats.s), north: nameOf(seats.n) });
}
