import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Leaderboard } from "../../bindings";
import { t } from "../../strings";
import { PlayerRow } from "./player";
import { online, request } from "./request";
import { List, OnlineSheet } from "./sheet";

export function LeaderboardSheet(): JSX.Element {
  const [board, setBoard] = useState<Leaderboard>();
  const connected = online.value.connection === "online";
  useEffect(() => {
    if (!connected) return;
    void request({ kind: "leaderboard" }).then(
      (answer) => answer?.kind === "leaderboard" && setBoard(answer.leaderboard),
    );
  }, [connected]);
  const { top = [], you } = board ?? {};
  const isYou = (id: number) => id === you?.player.id;
  const rows = you && !top.some(({ player }) => isYou(player.id)) ? [...top, you] : top;
  return (
    <OnlineSheet title={t("leaderboard")}>
      {rows.length > 0 && (
        <List>
          {rows.map((row) => (
            <PlayerRow key={row.player.id} {...row} current={isYou(row.player.id)} />
          ))}
        </List>
      )}
      {board && !top.length && <p>{t("leaderboard-empty")}</p>}
      <p class="note">{t("leaderboard-tiers")}</p>
    </OnlineSheet>
  );
}
