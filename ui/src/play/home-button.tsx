import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../kit/controls";
import { inShell } from "../platform/host";
import { t } from "../strings";
import { phase, seen, shown } from "./director";
import { openSheet, preloadSheets } from "./sheets";
import { countWaiting, WaitingBadge } from "./waiting";

export function openHome(): void {
  openSheet("home");
}

export function HomeButton(): JSX.Element {
  const count = countWaiting();
  usePreload();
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

/** Home is no part of the launch. It comes while the player thinks; over a network, a few moves later. */
function usePreload(): void {
  const isSettledIn = inShell || (shown.value.sowings > 4 && seen.value.length > 0);
  const isTime = isSettledIn && phase.value !== "busy";
  useEffect(() => {
    const timer = isTime ? setTimeout(preloadSheets, 1000) : undefined;
    return () => clearTimeout(timer);
  }, [isTime]);
}
