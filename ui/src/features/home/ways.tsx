import type { JSX } from "preact";
import { goToBoard } from "../../play/actions";
import { openSheet } from "../../play/sheets";
import { view } from "../../play/store";
import { countWaiting } from "../../play/waiting";
import { Tile } from "../../shared/tile";
import { t } from "../../strings";

/** Every way to play but a plain game against Pepper. */
export function Ways(): JSX.Element {
  return (
    <nav class="tiles home-ways" aria-label={t("home-ways")}>
      <Tile
        icon="link"
        colour="#b3365f"
        title={t("mode-friend")}
        waiting={countWaiting()}
        onPress={() => openSheet("friend")}
      />
      <Tile
        icon="globe"
        colour="#2f66b0"
        title={t("mode-online")}
        onPress={() => openSheet("lobby")}
      />
      <Tile
        icon="star"
        colour="#a62c34"
        title={t("mode-boss")}
        onPress={() => openSheet("bossLadder")}
      />
      <Tile icon="people" colour="#4a7d2c" title={t("mode-twoPlayers")} onPress={toTwoPlayers} />
      <Tile
        icon="puzzle"
        colour="#7a4bb0"
        title={t("mode-puzzle")}
        onPress={() => openSheet("puzzles")}
      />
      <Tile icon="hint" colour="#17787c" title={t("coach")} onPress={() => openSheet("coach")} />
    </nav>
  );
}

/** The names and the score last from game to game, so the last table is gone back to. */
function toTwoPlayers(): unknown {
  const { games, table } = view.value;
  const isKept = table.mode !== "twoPlayers" && games.some(({ mode }) => mode === "twoPlayers");
  return isKept ? goToBoard({ type: "openMode", mode: "twoPlayers" }) : openSheet("twoPlayers");
}
