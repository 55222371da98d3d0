import "./menu.css";
import type { JSX } from "preact";
import { Button } from "../kit/controls";
import { Icon } from "../kit/icon";
import { open, Sheet } from "../kit/layers";
import { t } from "../strings";
import { goToBoard, isInProgress, newGame } from "./actions";
import { shown } from "./director";
import { type MenuTile, partsOf } from "./feature";
import { preloadSheets } from "./sheets";
import { view } from "./store";
import { countWaiting, WaitingBadge } from "./waiting";

export function openMenu(): void {
  open(<MenuSheet />);
  preloadSheets();
}

export function MenuButton(): JSX.Element {
  const count = countWaiting();
  return (
    <div class="play-menu">
      <Button icon="menu" label={t("menu")} keys="M" action="menu" onPress={openMenu} />
      <WaitingBadge count={count} />
      <p class="unseen" aria-live="polite">
        {count > 0 && t("games-waiting", { count })}
      </p>
    </div>
  );
}

function MenuSheet(): JSX.Element {
  const tiles = partsOf("menuTiles").flat();
  const links = partsOf("menuLink").filter((link) => !link.isHidden?.());
  return (
    <Sheet title={t("menu")}>
      <Button kind="primary" icon="plus" label={t("new-game")} onPress={newGame} />
      <div class="menu-modes">
        {tiles.map((tile) => (
          <Tile key={tile.mode} {...tile} />
        ))}
      </div>
      <div class="menu-links">
        {links.map(({ icon, label, choose }) => (
          <Button key={label} kind="quiet" icon={icon} label={label()} onPress={choose} />
        ))}
      </div>
    </Sheet>
  );
}

function Tile(tile: MenuTile): JSX.Element {
  const { mode, icon, colour, choose, resumesBetweenGames, listsGames, leadsTo } = tile;
  const isCurrent = (leadsTo ?? [mode]).some((one) => one === shown.value.mode);
  const isKept = resumesBetweenGames && view.value.games.some((game) => game.mode === mode);
  const isMode = mode !== "games";
  const resumes = isMode && (isInProgress(mode) || isKept) && !isCurrent && !listsGames;
  const count = listsGames ? countWaiting() : 0;
  const about = resumes ? t("mode-resume") : t(`mode-${mode}-about`);
  const go = () =>
    choose && !resumes ? choose() : isMode && goToBoard({ type: "openMode", mode });
  return (
    <button
      type="button"
      class={listsGames || leadsTo ? "card mode-tile whole-row" : "card mode-tile"}
      style={{ "--badge": colour }}
      aria-current={isCurrent}
      onClick={go}
    >
      <span class="mode-badge">
        <Icon name={icon} />
      </span>
      <b>{t(`mode-${mode}`)}</b>
      <span class="note">{count > 0 ? t("games-waiting", { count }) : about}</span>
      <WaitingBadge count={count} />
    </button>
  );
}
