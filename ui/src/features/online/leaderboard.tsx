import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Leaderboard, Variant } from "../../bindings";
import { t } from "../../strings";
import { PlayerRow } from "./player";
import { RankedGameChoice, rankedGame } from "./ratings";
import { online, request } from "./request";
import { List, OnlineSheet } from "./sheet";

export function LeaderboardSheet(): JSX.Element {
  const [boards, setBoards] = useState<Partial<Record<Variant, Leaderboard>>>({});
  const connected = online.value.connection === "online";
  const rules = rankedGame.value;
  useEffect(() => {
    if (!connected) return;
    void request(
      rules === "rivals" ? { kind: "leaderboard" } : { kind: "leaderboardOf", rules },
    ).then((answer) => {
      if (answer?.kind !== "leaderboard") return;
      setBoards((known) => ({ ...known, [rules]: answer.leaderboard }));
    });
  }, [connected, rules]);
  const board = boards[rules];
  const { top = [], you } = board ?? {};
  const isYou = (id: number) => id === you?.player.id;
  const rows = you && !top.some(({ player }) => isYou(player.id)) ? [...top, you] : top;
  return (
    <OnlineSheet title={t("leaderboard")}>
      <RankedGameChoice />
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
