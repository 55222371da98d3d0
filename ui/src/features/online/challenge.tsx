import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { GameChoice, TimeControl } from "../../bindings";
import { Button } from "../../kit/controls";
import { Choice, Switch } from "../../kit/fields";
import { closeTop } from "../../kit/layers";
import type { Sheets } from "../../play/feature";
import { GameChooser } from "../../shared/game-chooser";
import { t } from "../../strings";
import { ratingIn } from "./ratings";
import { online, request } from "./request";
import { connect, OnlineSheet } from "./sheet";
import { stakeOf } from "./terms";

const USUAL_GAME: GameChoice = { game: "rivals", board: "kalaha" };
const CLOCKS = ["blitz", "standard", "relaxed"] as const;
const STAKES = [0, 10, 25, 50, 100, 250, 1000];

interface Wishes {
  game: GameChoice;
  clock: TimeControl | null;
  rated: boolean;
  stake: number;
}

/** As much of the player's wishes as can be had together. The rest is kept for when it can. */
function grant(wishes: Wishes, hasFewChallenges: boolean) {
  const game = hasFewChallenges && wishes.game.game !== "rivals" ? USUAL_GAME : wishes.game;
  const clock = wishes.clock ?? (hasFewChallenges ? "standard" : null);
  const canBeRated =
    (game.game === "rivals" || ratingIn(game.game) !== undefined) && clock !== null;
  const rated = canBeRated && (wishes.rated || hasFewChallenges);
  return { canBeRated, terms: { game, clock, unrated: !rated, stake: rated ? wishes.stake : 0 } };
}

export function ChallengeSheet({ player, game = USUAL_GAME }: Sheets["challenge"]): JSX.Element {
  useEffect(connect, []);
  const { account, friends, hasFewChallenges } = online.value;
  const [wishes, setWishes] = useState<Wishes>({ game, clock: "standard", rated: true, stake: 0 });
  const change = (changes: Partial<Wishes>) => setWishes({ ...wishes, ...changes });
  const { canBeRated, terms } = grant(wishes, hasFewChallenges);
  const dolla = account?.dolla ?? 0;
  const standing = friends.challenges.find(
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
    if (await request({ kind: "challengeTo", player: player.id, ...terms })) closeTop();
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
      <GameChooser
        compact
        keepsGame={hasFewChallenges}
        value={terms.game}
        onChange={(game) => change({ game })}
      />
      <Choice<TimeControl | "none">
        label={t("challenge-clock")}
        value={terms.clock ?? "none"}
        options={hasFewChallenges ? CLOCKS : [...CLOCKS, "none"]}
        name={(clock) => (clock === "none" ? t("no-clock") : t("time-control", { clock }))}
        onChange={(clock) => change({ clock: clock === "none" ? null : clock })}
      />
      {!canBeRated && (
        <p class="note">{t(terms.clock ? "challenge-unranked" : "challenge-needs-clock")}</p>
      )}
      {canBeRated && !hasFewChallenges && (
        <Switch
          label={t("challenge-rated")}
          note={t("challenge-rated-about")}
          on={!terms.unrated}
          onChange={(rated) => change({ rated })}
        />
      )}
      {!terms.unrated && (
        <>
          <Choice
            label={t("challenge-stake", { amount: dolla })}
            value={terms.stake}
            options={STAKES.filter((stake) => stake <= dolla)}
            name={(stake) => t("stake-option", { stake })}
            onChange={(stake) => change({ stake })}
          />
          <p class="note">{t("challenge-may-not-count")}</p>
        </>
      )}
    </OnlineSheet>
  );
}
