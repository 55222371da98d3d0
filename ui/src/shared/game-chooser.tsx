import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Board, GameChoice } from "../bindings";
import { view } from "../play/store";
import { labels, t } from "../strings";
import { BoardCards, useBoards } from "./board-cards";
import { AvalancheStart, ClassicRules } from "./choices";
import { FAMILY, isFamily } from "./family";
import { PictureChoice } from "./picture-choice";

type Choices = { [Game in GameChoice["game"]]: Extract<GameChoice, { game: Game }> };

/** Each game as the player last had it: Classic by the settings, Rivals by the board in sight. */
function usualChoices(): Choices {
  const { settings, table } = view.value;
  return {
    classic: { game: "classic", seeds: settings.seeds, emptyCaptures: settings.emptyCaptures },
    rivals: { game: "rivals", board: table.layout ?? "kalaha" },
    oware: { game: "oware" },
    toguz: { game: "toguz" },
    mangala: { game: "mangala" },
    avalanche: { game: "avalanche", deal: false },
    congkak: { game: "congkak" },
  };
}

/** The game that a sheet offers first: whichever of the five is on the board, or else Classic. */
export function likelyChoice(): GameChoice {
  const { rules, detail } = view.value.table;
  if (rules === "avalanche") return { game: rules, deal: detail.kind === "pepper" && detail.deal };
  return usualChoices()[isFamily(rules) ? rules : "classic"];
}

/** "Classic · 4 seeds", "Rivals · Sungka", or "Oware". */
export function describeChoice(choice: GameChoice): string {
  if (choice.game === "rivals") return labels(t("mode-rivals"), t("name-of-board", choice));
  if (choice.game !== "classic") {
    return labels(t(`mode-${choice.game}`), "deal" in choice && choice.deal && t("from-a-deal"));
  }
  const seeds = t("seeds", { count: choice.seeds });
  return labels(t("mode-classic"), seeds, choice.emptyCaptures && t("empty-captures"));
}

interface GameChooserProps {
  value: GameChoice;
  onChange(choice: GameChoice): unknown;
  /** The boards as small pictures, for a sheet that asks more besides. */
  compact?: boolean;
  /** Leaves out the choice among the games. */
  keepsGame?: boolean;
}

/** Any game of the app with its rules, as fields for a `.stack`. */
export function GameChooser(props: GameChooserProps): JSX.Element {
  const { value, onChange } = props;
  const Boards = props.compact ? SmallBoards : BoardCards;
  // A look at another game does not lose what was chosen for this one.
  const kept = useRef(usualChoices());
  kept.current = { ...kept.current, [value.game]: value };
  return (
    <>
      {!props.keepsGame && (
        <PictureChoice
          label={t("game")}
          value={value.game}
          options={["classic", "rivals", ...FAMILY] as const}
          name={(game) => t(`mode-${game}`)}
          note={isFamily(value.game) ? t(`mode-${value.game}-about`) : undefined}
          onChange={(game) => onChange(kept.current[game])}
        />
      )}
      {value.game === "classic" && (
        <ClassicRules {...value} onChange={(some) => onChange({ ...value, ...some })} />
      )}
      {value.game === "rivals" && (
        <Boards current={value.board} onPick={(board) => onChange({ ...value, board })} />
      )}
      {value.game === "avalanche" && (
        <AvalancheStart deal={value.deal} onChange={(deal) => onChange({ ...value, deal })} />
      )}
    </>
  );
}

function SmallBoards(props: { current: Board; onPick(board: Board): unknown }): JSX.Element {
  return (
    <PictureChoice
      label={t("game-board")}
      value={props.current}
      options={useBoards().map((card) => card.layout)}
      name={(board) => t("name-of-board", { board })}
      note={t(`board-${props.current}-about`)}
      onChange={props.onPick}
    />
  );
}
