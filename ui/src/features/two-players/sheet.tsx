import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board, Command, GameChoice, Side } from "../../bindings";
import { Button, Choice, TextField } from "../../kit/controls";
import { confirm, Sheet } from "../../kit/layers";
import { goToBoard, isInProgress, replaceGame } from "../../play/actions";
import { view } from "../../play/store";
import { BoardCards } from "../../shared/board-cards";
import { ClassicRules } from "../../shared/choices";
import { t } from "../../strings";

const MAX_NAME_LENGTH = 16;

export function TwoPlayersSheet(): JSX.Element {
  const { settings, table } = view.value;
  const last = table.detail.kind === "twoPlayers" ? table.detail : undefined;
  const [names, setNames] = useState(last?.names ?? { s: "", n: "" });
  const [game, setGame] = useState<GameChoice["game"]>(last?.layout.game ?? "classic");
  const [board, setBoard] = useState<Board>(table.layout ?? "kalaha");
  const { seeds, emptyCaptures } = last?.layout.game === "classic" ? last.layout : settings;
  const [classic, setClassic] = useState({ seeds, emptyCaptures });

  // A name pasted from a table brings its tabs along.
  const nameOf = (side: Side) =>
    names[side].replace(/\p{Cc}+/gu, " ").trim() || t(`player-${side}`);
  const start = () => {
    const command: Command = {
      type: "playTwoPlayers",
      layout: game === "classic" ? { game, ...classic } : { game, board },
      names: { s: nameOf("s"), n: nameOf("n") },
    };
    const hasScore = last && last.wins.s + last.wins.n > 0;
    if (!hasScore || isInProgress("twoPlayers")) return replaceGame("twoPlayers", command);
    const text = t("series-text", { south: last.wins.s, north: last.wins.n });
    confirm({ title: t("series-title"), text, yes: t("series-yes") }, () => goToBoard(command));
  };
  return (
    <Sheet
      title={t("mode-twoPlayers")}
      footer={<Button kind="primary" label={t("start-game")} onPress={start} />}
    >
      <div class="stack">
        {(["s", "n"] as const).map((side) => (
          <TextField
            key={side}
            label={t(`player-${side}-label`)}
            value={names[side]}
            onInput={(name) => setNames({ ...names, [side]: name })}
            input={{ maxLength: MAX_NAME_LENGTH, placeholder: t(`player-${side}`) }}
          />
        ))}
        <Choice
          label={t("game")}
          value={game}
          options={["classic", "rivals"] as const}
          name={(option) => t(`mode-${option}`)}
          onChange={setGame}
        />
        {game === "classic" ? (
          <ClassicRules {...classic} onChange={(some) => setClassic({ ...classic, ...some })} />
        ) : (
          <BoardCards current={board} onPick={setBoard} />
        )}
      </div>
    </Sheet>
  );
}
