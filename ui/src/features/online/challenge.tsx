import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameTerms, PlayerCard } from "../../bindings";
import { Button, Choice } from "../../kit/controls";
import { closeTop } from "../../kit/layers";
import { useBoards } from "../../shared/board-cards";
import { t } from "../../strings";
import { online, request } from "./request";
import { OnlineSheet } from "./sheet";
import { stakeOf } from "./terms";

const STAKES = [0, 10, 25, 50, 100, 250, 1000];

export function ChallengeSheet({ player }: { player: PlayerCard }): JSX.Element {
  const [terms, setTerms] = useState<GameTerms>({ board: "kalaha", clock: "standard", stake: 0 });
  const change = (changes: Partial<GameTerms>) => setTerms({ ...terms, ...changes });
  const dolla = online.value.account?.dolla ?? 0;
  const standing = online.value.friends.challenges.find(
    (one) => !one.incoming && one.player.id === player.id,
  )?.id;
  // A challenge whose reply was lost may turn out to have been made.
  const [failed, setFailed] = useState<{ standing?: number } | null>(null);
  const wasMade = failed !== null && standing !== undefined && standing !== failed.standing;
  useLayoutEffect(() => {
    if (wasMade) closeTop();
  }, [wasMade]);
  const challenge = async () => {
    setFailed(null);
    if (await request({ kind: "challenge", player: player.id, terms })) closeTop();
    else setFailed({ standing });
  };
  return (
    <OnlineSheet
      title={t("challenge")}
      footer={
        <>
          <p class="note foot-note" role="status">
            {stakeOf(terms, null)}
          </p>
          <Button kind="primary" label={t("challenge-send")} onPress={challenge} />
        </>
      }
    >
      <h3 class="address">{t("challenge-title", { name: player.name })}</h3>
      <Choice
        label={t("challenge-board")}
        value={terms.board}
        options={useBoards().map((card) => card.layout)}
        name={(board) => t("name-of-board", { board })}
        note={t(`board-${terms.board}-about`)}
        onChange={(board) => change({ board })}
      />
      <Choice
        label={t("challenge-clock")}
        value={terms.clock}
        options={["blitz", "standard", "relaxed"] as const}
        name={(clock) => t("time-control", { clock })}
        onChange={(clock) => change({ clock })}
      />
      <Choice
        label={t("challenge-stake", { amount: dolla })}
        value={terms.stake}
        options={STAKES.filter((stake) => stake <= dolla)}
        name={(stake) => t("stake-option", { stake })}
        onChange={(stake) => change({ stake })}
      />
      <p class="note">{t("challenge-may-not-count")}</p>
    </OnlineSheet>
  );
}
