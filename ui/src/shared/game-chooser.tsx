import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Board, GameChoice } from "../bindings";
import { Choice } from "../kit/controls";
import { view } from "../play/store";
import { labels, t } from "../strings";
import { BoardCards, useBoards } from "./board-cards";
import { ClassicRules } from "./choices";

type Choices = { [Game in GameChoice["game"]]: Extract<GameChoice, { game: Game }> };

/** Each game as the player last had it: Classic by the settings, Rivals by the board in sight. */
export function usualChoices(): Choices {
  const { settings, table } = view.value;
  return {
    classic: { game: "classic", seeds: settings.seeds, emptyCaptures: settings.emptyCaptures },
    rivals: { game: "rivals", board: table.layout ?? "kalaha" },
  };
}

/** "Classic · 4 seeds", or "Rivals · Sungka". */
export function describeChoice(choice: GameChoice): string {
  if (choice.game === "rivals") return labels(t("mode-rivals"), t("name-of-board", choice));
  const seeds = t("seeds", { count: choice.seeds });
  return labels(t("mode-classic"), seeds, choice.emptyCaptures && t("empty-captures"));
}

interface GameChooserProps {
  value: GameChoice;
  onChange(choice: GameChoice): unknown;
  /** The boards by name, without their pictures, for a sheet that asks more besides. */
  compact?: boolean;
  /** Leaves out the choice between Classic and Rivals. */
  keepsGame?: boolean;
}

/** Any game of the app with its rules, as fields for a `.stack`. */
export function GameChooser(props: GameChooserProps): JSX.Element {
  const { value, onChange } = props;
  const Boards = props.compact ? BoardNames : BoardCards;
  // A look at the other game does not lose what was chosen for this one.
  const kept = useRef(usualChoices());
  kept.current = { ...kept.current, [value.game]: value };
  return (
    <>
      {!props.keepsGame && (
        <Choice
          label={t("game")}
          value={value.game}
          options={["classic", "rivals"] as const}
          name={(game) => t(`mode-${game}`)}
          onChange={(game) => onChange(kept.current[game])}
        />
      )}
      {value.game === "classic" ? (
        <ClassicRules {...value} onChange={(some) => onChange({ ...value, ...some })} />
      ) : (
        <Boards current={value.board} onPick={(board) => onChange({ ...value, board })} />
      )}
    </>
  );
}

function BoardNames(props: { current: Board; onPick(board: Board): unknown }): JSX.Element {
  return (
    <Choice
      label={t("game-board")}
      value={props.current}
      options={useBoards().map((card) => card.layout)}
      name={(board) => t("name-of-board", { board })}
      note={t(`board-${props.current}-about`)}
      onChange={props.onPick}
    />
  );
}
