import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../kit/controls";
import { t } from "../strings";
import { phase, seen, shown } from "./director";
import { openSheet, preloadSheets } from "./sheets";
import { countWaiting, WaitingBadge } from "./waiting";

export function openHome(): void {
  openSheet("home");
}

export function HomeButton(): JSX.Element {
  const count = countWaiting();
  // Home is no part of the launch. It comes while the player thinks, a few moves into a game.
  const isSettledIn = shown.value.sowings > 4 && seen.value.length > 0 && phase.value === "ready";
  useEffect(() => void (isSettledIn && preloadSheets()), [isSettledIn]);
  return (
    <div class="play-menu" onPointerEnter={preloadSheets}>
      <Button icon="home" label={t("home")} keys="M" action="menu" onPress={openHome} />
      <WaitingBadge count={count} />
      <p class="unseen" aria-live="polite">
        {count > 0 && t("games-waiting", { count })}
      </p>
    </div>
  );
}
