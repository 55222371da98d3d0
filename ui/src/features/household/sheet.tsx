import "./sheet.css";
import type { JSX } from "preact";
import type { MemberView } from "../../bindings";
import { dismissBanner } from "../../kit/banner";
import { Icon } from "../../kit/icon";
import { closeAll, confirm, open, Sheet } from "../../kit/layers";
import { report, view } from "../../play/store";
import { Animal } from "../../shared/animals";
import { playerName } from "../../shared/player-name";
import { t } from "../../strings";
import { PlayerEditor } from "./editor";
import { request } from "./request";

export function PlayersSheet(): JSX.Element {
  const { players, mostPlayers } = view.value.household;
  const isFull = players.length >= mostPlayers;
  return (
    <Sheet title={t("players-title")}>
      <ul class="household">
        {players.map((player) => (
          <Seat key={player.number} player={player} />
        ))}
        {!isFull && (
          <li>
            <button type="button" class="household-seat" onClick={() => open(<PlayerEditor />)}>
              <span class="household-free">
                <Icon name="plus" />
              </span>
              {t("players-add")}
            </button>
          </li>
        )}
      </ul>
      <p class="note household-about">
        {isFull ? t("household-tooManyPlayers", { limit: mostPlayers }) : t("players-about")}
      </p>
    </Sheet>
  );
}

function Seat({ player }: { player: MemberView }): JSX.Element {
  const [name, isPresent] = [playerName(player), player.number === view.value.household.present];
  return (
    <li>
      <button
        type="button"
        class="household-seat"
        aria-current={isPresent || undefined}
        onClick={() => (isPresent ? closeAll() : handOver(player))}
      >
        <Animal alias={player.portrait} />
        <bdi>{name}</bdi>
        {isPresent && <span class="household-present">{t("players-present")}</span>}
      </button>
      <button
        type="button"
        class="household-edit"
        aria-label={t("players-edit", { name })}
        title={t("players-edit", { name })}
        onClick={() => open(<PlayerEditor player={player} />)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5" />
        </svg>
      </button>
    </li>
  );
}

/** The server's clock runs on for a player who has left the board. */
function handOver(player: MemberView): void {
  const go = () => {
    dismissBanner("command");
    return request({ kind: "switch", player: player.number }).then(closeAll, report);
  };
  const game = view.value.online.game?.game;
  if (!game || game.result) return void go();
  const [title, text] = [t("players-online-title"), t("players-online-text")];
  confirm({ title, text, yes: t("players-online-yes") }, go);
}
