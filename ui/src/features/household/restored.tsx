import "./restored.css";
import type { JSX } from "preact";
import type { Restored } from "../../bindings";
import { Button } from "../../kit/controls";
import { closeAll, Sheet } from "../../kit/layers";
import { view } from "../../play/store";
import { Animal } from "../../shared/animals";
import { playerName } from "../../shared/player-name";
import { t } from "../../strings";

/** What a restore has brought each player. */
export function RestoredSheet({ restored }: { restored: Restored[] }): JSX.Element {
  const { players } = view.value.household;
  const row = ({ player, isNew, wasDamaged, games, leftOut }: Restored) => {
    const own = players.find(({ number }) => number === player);
    return (
      own && (
        <li key={player} class="card">
          <Animal alias={own.portrait} />
          <div>
            {(players.length > 1 || own.name) && (
              <h3>
                <bdi>{playerName(own)}</bdi>
              </h3>
            )}
            {isNew && <p>{t("restored-new")}</p>}
            <p>{t("restored-games", { games })}</p>
            {leftOut > 0 && <p class="note">{t("restored-left-out", { games: leftOut })}</p>}
            {wasDamaged && <p class="note">{t("restored-damaged")}</p>}
          </div>
        </li>
      )
    );
  };
  return (
    <Sheet
      title={t("restored-title")}
      footer={<Button kind="primary" label={t("restored-done")} onPress={closeAll} />}
    >
      <ul class="restored">{restored.map(row)}</ul>
      <p class="note">{t("restored-about")}</p>
    </Sheet>
  );
}
