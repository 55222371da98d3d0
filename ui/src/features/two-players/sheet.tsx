import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Command, GameChoice, Side } from "../../bindings";
import { Button } from "../../kit/controls";
import { TextField } from "../../kit/fields";
import { confirm, Sheet } from "../../kit/layers";
import { goToBoard, isInProgress } from "../../play/actions";
import { view } from "../../play/store";
import { MangalaLength } from "../../shared/choices";
import { GameChooser, likelyChoice } from "../../shared/game-chooser";
import { HandicapChoice } from "../../shared/handicap";
import { replaceGameOrMatch } from "../../shared/replace-game";
import { t } from "../../strings";

const MAX_NAME_LENGTH = 16;

export function TwoPlayersSheet(): JSX.Element {
  const { table } = view.value;
  const last = table.detail.kind === "twoPlayers" ? table.detail : undefined;
  const [names, setNames] = useState(last?.names ?? { s: "", n: "" });
  const [layout, setLayout] = useState<GameChoice>(last?.layout ?? likelyChoice());
  const [wantsMatch, setWantsMatch] = useState(Boolean(last?.match));
  const [handicap, setHandicap] = useState(last?.handicap ?? 0);
  const matchOfFive = wantsMatch && layout.game === "mangala";

  // A name pasted from a table brings its tabs along.
  const nameOf = (side: Side) =>
    names[side].replace(/\p{Cc}+/gu, " ").trim() || t(`player-${side}`);
  const start = () => {
    const command: Command = {
      type: "playTwoPlayers",
      layout,
      names: { s: nameOf("s"), n: nameOf("n") },
      matchOfFive,
      handicap,
    };
    const hasScore = last && last.wins.s + last.wins.n > 0;
    if (!hasScore || isInProgress("twoPlayers")) {
      return replaceGameOrMatch("twoPlayers", last?.match ?? null, command);
    }
    const text = t("series-text", { south: last.wins.s, north: last.wins.n });
    confirm({ title: t("series-title"), text, yes: t("series-yes") }, () => goToBoard(command));
  };
  return (
    <Sheet
      title={t("mode-twoPlayers")}
      footer={
        <Button
          kind="primary"
          label={t(matchOfFive ? "start-match" : "start-game")}
          onPress={start}
        />
      }
    >
      <div class="stack">
        <div class="spread">
          {(["s", "n"] as const).map((side) => (
            <TextField
              key={side}
              label={t(`player-${side}-label`)}
              value={names[side]}
              onInput={(name) => setNames({ ...names, [side]: name })}
              input={{ maxLength: MAX_NAME_LENGTH, placeholder: t(`player-${side}`) }}
            />
          ))}
        </div>
        <GameChooser value={layout} onChange={setLayout} />
        {layout.game === "mangala" && (
          <MangalaLength isMatch={wantsMatch} onChange={setWantsMatch} />
        )}
        <HandicapChoice
          value={handicap}
          names={{ s: nameOf("s"), n: nameOf("n") }}
          onChange={setHandicap}
        />
      </div>
    </Sheet>
  );
}
