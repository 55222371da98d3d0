import type { JSX } from "preact";
import { Button } from "../kit/controls";
import { Icon } from "../kit/icon";
import { shown } from "../play/director";
import { t } from "../text";
import { goToGame, openLobby } from "./lobby";
import { online } from "./request";

/** Over any other game: what is waiting for the player online. */
export function OnlineBanner(): JSX.Element | null {
  const { game, friends } = online.value;
  const playing = game !== null && !game.game.result;
  const challenge = playing ? undefined : friends.challenges.find(({ incoming }) => incoming);
  const away = game && !game.resultSeen && shown.value.mode !== "online";
  if (!challenge && !away) return null;
  return (
    <div class="notice news">
      <Icon name="globe" />
      <p>
        {challenge
          ? t("challenge-incoming", { name: challenge.player.name })
          : t(playing ? "banner-playing" : "banner-over")}
      </p>
      <Button kind="quiet" label={t("banner-see")} onPress={challenge ? openLobby : goToGame} />
    </div>
  );
}
