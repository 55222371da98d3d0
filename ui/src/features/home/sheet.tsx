import "./sheet.css";
import "../../shared/links.css";
import type { JSX } from "preact";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { Sheet } from "../../kit/layers";
import { useShiftGuard } from "../../kit/shifts";
import { inDesktopShell } from "../../platform/host";
import { goToBoard, isInProgress, newGame } from "../../play/actions";
import { shown } from "../../play/director";
import { openSheet, sectionsOf } from "../../play/sheets";
import { view } from "../../play/store";
import { isFamily } from "../../shared/family";
import { gameOfRules, offerGame } from "../../shared/go-to-game";
import { PlayerChip } from "../../shared/player-chip";
import { t } from "../../strings";
import { GameTile } from "./game-tile";
import { Shelf } from "./shelf";
import { type Games, useGames } from "./use-games";
import { Ways } from "./ways";

/** The games in play, what there is to do today, and the way to everything else. */
export function HomeSheet(): JSX.Element {
  const games = useGames();
  return (
    <Sheet title={t("home")} size="whole" corner={<PlayerChip />} footer={<Dock />}>
      {games && <Contents {...games} />}
    </Sheet>
  );
}

function Contents({ cards, unfinished }: Games): JSX.Element {
  const hearts = cards.filter(({ mode }) => !isFamily(mode));
  const inPlay = unfinished.filter(({ mode }) => !hearts.some((card) => card.mode === mode));
  const idle = cards.filter(
    ({ mode }) => isFamily(mode) && !inPlay.some((game) => game.mode === mode),
  );
  return (
    <div class="home">
      <div class="home-waiting" ref={useShiftGuard()}>
        <Shelf
          title={t("home-waiting")}
          games={inPlay.filter(({ waits }) => waits)}
          cards={cards}
        />
      </div>
      <div class="home-hearts">
        {hearts.map((card) => (
          <GameTile key={card.mode} card={card} />
        ))}
      </div>
      <Ways />
      <Shelf title={t("home-in-play")} games={inPlay.filter(({ waits }) => !waits)} cards={cards} />
      <Section title={t("home-today")}>
        <div class="home-today">
          {sectionsOf("today").map((Cards) => (
            <Cards key={Cards} />
          ))}
        </div>
      </Section>
      {idle.length > 0 && (
        <Section title={t("home-games")}>
          <div class="home-boards">
            {idle.map((card) => (
              <GameTile key={card.mode} card={card} />
            ))}
          </div>
        </Section>
      )}
      <More />
    </div>
  );
}

function More(): JSX.Element {
  const { games, table } = view.value;
  const hasReview = games.some(({ mode }) => mode === "review") && table.mode !== "review";
  const review = () => goToBoard({ type: "openMode", mode: "review" });
  const learn = () => goToBoard({ type: "resumeTutorial", variant: table.rules });
  return (
    <Section title={t("home-more")}>
      <div class="links">
        {hasReview && !isInProgress("online") && (
          <Button kind="quiet" icon="back" label={t("review-resume")} onPress={review} />
        )}
        <Button kind="quiet" icon="book" label={t("guide")} onPress={() => openSheet("guide")} />
        <Button kind="quiet" icon="hint" label={t("tutorial")} onPress={learn} />
        <Button kind="quiet" icon="seeds" label={t("set-up")} onPress={() => openSheet("setUp")} />
        <Button
          kind="quiet"
          icon="mail"
          label={t("by-message")}
          onPress={() => openSheet("byMessage")}
        />
        {inDesktopShell && (
          <Button
            kind="quiet"
            icon="wifi"
            label={t("hosting")}
            onPress={() => openSheet("hosting")}
          />
        )}
        <Button kind="quiet" icon="keys" label={t("keys")} onPress={() => openSheet("keys")} />
      </div>
    </Section>
  );
}

const DOCKED = [
  ["history", "history"],
  ["statistics", "chart"],
  ["settings", "settings"],
] as const;

/** What stays in sight however far Home is scrolled. */
function Dock(): JSX.Element {
  const start = () => {
    const { detail, rules } = shown.value;
    const isPeppers = ["pepper", "tutorial", "review"].includes(detail.kind);
    return isPeppers ? offerGame(gameOfRules(rules)) : newGame();
  };
  return (
    <div class="home-dock">
      {DOCKED.map(([name, icon]) => (
        <Button
          key={name}
          kind="quiet"
          icon={icon}
          label={t(name)}
          onPress={() => openSheet(name)}
        />
      ))}
      <Button kind="primary" icon="plus" label={t("new-game")} onPress={start} />
    </div>
  );
}
