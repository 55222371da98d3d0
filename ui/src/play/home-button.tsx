import type { JSX } from "preact";
import { Button } from "../kit/controls";
import { t } from "../strings";
import { openSheet, preloadSheets } from "./sheets";
import { countWaiting, WaitingBadge } from "./waiting";

export function openHome(): void {
  openSheet("home");
}

export function HomeButton(): JSX.Element {
  const count = countWaiting();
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
