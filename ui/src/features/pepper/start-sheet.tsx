import "./start-sheet.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameChoice } from "../../bindings";
import { Button } from "../../kit/controls";
import { Sheet } from "../../kit/layers";
import type { Sheets } from "../../play/feature";
import { AvalancheStart, MangalaLength } from "../../shared/choices";
import { Thumbnail, useGameCards } from "../../shared/game-cards";
import { LevelChoice } from "../../shared/level-choice";
import { replaceGameOrMatch } from "../../shared/replace-game";
import { t } from "../../strings";
import { isNewTo, Learn } from "./learn";

/** Starts one of the five games against Pepper. Its options begin as they were last time. */
export function StartSheet({ game }: Sheets["startGame"]): JSX.Element {
  const card = useGameCards().find(({ mode }) => mode === game);
  const [wished, setWished] = useState<{ deal?: boolean; isMatch?: boolean }>({});
  const deal = wished.deal ?? (card?.choice.game === "avalanche" && card.choice.deal);
  const isMatch = wished.isMatch ?? Boolean(card?.match);
  const start = () => {
    const choice: GameChoice = game === "avalanche" ? { game, deal } : { game };
    const command = { type: "playGame", choice, matchOfFive: isMatch } as const;
    replaceGameOrMatch(game, card?.match ?? null, command);
  };
  const label = t(isMatch ? "start-match" : "start-game");
  return (
    <Sheet
      title={t(`mode-${game}`)}
      footer={<Button kind="primary" label={label} onPress={start} />}
    >
      <div class="stack start-game">
        <div class="start-about">
          <Thumbnail card={card} />
          <p class="note">{t(`mode-${game}-about`)}</p>
          <p>{t(`mode-${game}-gist`)}</p>
        </div>
        {isNewTo(game) && <Learn game={game} />}
        {game === "mangala" && (
          <MangalaLength isMatch={isMatch} onChange={(isMatch) => setWished({ isMatch })} />
        )}
        {game === "avalanche" && (
          <AvalancheStart deal={deal} onChange={(deal) => setWished({ deal })} />
        )}
        <LevelChoice variant={game} />
        {!isNewTo(game) && <Learn game={game} />}
      </div>
    </Sheet>
  );
}
