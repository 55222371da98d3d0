import "./start-sheet.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameChoice } from "../../bindings";
import { Button } from "../../kit/controls";
import { Sheet } from "../../kit/layers";
import type { Sheets } from "../../play/feature";
import { changeSettings, view } from "../../play/store";
import { AvalancheStart, ClassicRules, MangalaLength } from "../../shared/choices";
import { SmallBoard, useGameCards } from "../../shared/game-cards";
import { LevelChoice } from "../../shared/level-choice";
import { replaceGameOrMatch } from "../../shared/replace-game";
import { t } from "../../strings";
import { FirstChoice } from "./first-choice";
import { isNewTo, Learn } from "./learn";

/** Starts any game but Rivals against Pepper. Its options begin as they were last time. */
export function StartSheet({ game }: Sheets["startGame"]): JSX.Element {
  const card = useGameCards().find(({ mode }) => mode === game);
  const [wished, setWished] = useState<{ deal?: boolean; isMatch?: boolean }>({});
  const deal = wished.deal ?? (card?.choice.game === "avalanche" && card.choice.deal);
  const isMatch = wished.isMatch ?? Boolean(card?.match);
  const start = () => {
    const { seeds, emptyCaptures } = view.value.settings;
    const choice: GameChoice =
      game === "classic"
        ? { game, seeds, emptyCaptures }
        : game === "avalanche"
          ? { game, deal }
          : { game };
    const command = { type: "playGame", choice, matchOfFive: isMatch } as const;
    replaceGameOrMatch(game, card?.match ?? null, command);
  };
  const variant = game === "classic" ? "kalah" : game;
  const label = t(isMatch ? "start-match" : "start-game");
  return (
    <Sheet
      title={t(`mode-${game}`)}
      size="wide"
      footer={<Button kind="primary" label={label} onPress={start} />}
    >
      <div class="start-game">
        <div class="stack">
          <div class="start-about">
            <SmallBoard board={card?.start} name={null} />
            <p>
              {t(`mode-${game}-gist`)}
              {game !== "classic" && <span class="note">{t(`mode-${game}-about`)}</span>}
            </p>
          </div>
          {isNewTo(variant) && <Learn variant={variant} />}
        </div>
        <div class="stack">
          <LevelChoice variant={variant} />
          {game === "classic" && (
            <ClassicRules {...view.value.settings} onChange={changeSettings} />
          )}
          {game === "mangala" && (
            <MangalaLength isMatch={isMatch} onChange={(isMatch) => setWished({ isMatch })} />
          )}
          {game === "avalanche" && (
            <AvalancheStart deal={deal} onChange={(deal) => setWished({ deal })} />
          )}
          <FirstChoice />
          {!isNewTo(variant) && <Learn variant={variant} />}
        </div>
      </div>
    </Sheet>
  );
}
