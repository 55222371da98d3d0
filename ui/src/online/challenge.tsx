import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameTerms, PlayerCard } from "../bindings";
import { Button, Choice } from "../kit/controls";
import { closeTop } from "../kit/layers";
import { useBoards } from "../screens/board-picker";
import { t } from "../text";
import { online, request } from "./request";
import { OnlineSheet } from "./sheet";

const STAKES = [0, 10, 25, 50, 100, 250, 1000];

/** Board and clock, such as "Kalaha · 5 min + 3 s". */
export function termsOf({ board, clock }: GameTerms): string {
  return `${t(`board-${board}`)} · ${t("time-control", { clock })}`;
}

export function stakeOf({ stake }: GameTerms): string {
  return t("stake-terms", { stake, pot: stake * 2 });
}

export function ChallengeSheet({ player }: { player: PlayerCard }): JSX.Element {
  const [terms, setTerms] = useState<GameTerms>({ board: "kalaha", clock: "standard", stake: 0 });
  const change = (changes: Partial<GameTerms>) => setTerms({ ...terms, ...changes });
  const dolla = online.value.account?.dolla ?? 0;
  const challenge = async () =>
    (await request({ kind: "challenge", player: player.id, terms })) && closeTop();
  return (
    <OnlineSheet
      title={t("challenge-title", { name: player.name })}
      footer={
        <>
          <p class="note" role="status">
            {stakeOf(terms)}
          </p>
          <Button kind="primary" label={t("challenge-send")} onPress={challenge} />
        </>
      }
    >
      <Choice
        label={t("challenge-board")}
        value={terms.board}
        options={useBoards().map((card) => card.layout)}
        name={(board) => t(`board-${board}`)}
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
    </OnlineSheet>
  );
}

/** The open challenges, each with all of its terms. */
export function Challenges(): JSX.Element {
  return (
    <div class="challenges" aria-live="polite">
      {online.value.friends.challenges.map(({ id: challenge, player, incoming, terms }) => (
        <div key={challenge} class="card stack challenge">
          <p>
            <b>
              {t(incoming ? "challenge-incoming" : "challenge-outgoing", { name: player.name })}
            </b>
            {termsOf(terms)}
            <span class="note">{stakeOf(terms)}</span>
          </p>
          <div class="buttons">
            <Button
              label={t(incoming ? "online-decline" : "online-withdraw")}
              onPress={() => request({ kind: "declineChallenge", challenge })}
            />
            {incoming && (
              <Button
                kind="primary"
                label={t("challenge-accept", { stake: terms.stake })}
                onPress={() => request({ kind: "acceptChallenge", challenge })}
              />
            )}
          </div>
        </div>
      ))}
    </div>
  );
}
