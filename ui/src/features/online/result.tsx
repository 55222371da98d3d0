import "./result.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MatchView, OnlineGame, Worth } from "../../bindings";
import { Button } from "../../kit/controls";
import { Icon } from "../../kit/icon";
import { confirm } from "../../kit/layers";
import { playSound } from "../../platform/sound";
import { Fanfare } from "../../play/moments";
import type { TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { figure, labels, t, tBold } from "../../strings";
import { Emblem } from "./emblem";
import { headline, Refuse, rematchOffer } from "./offers";
import { rankOf } from "./rank";
import { ratingIn } from "./ratings";
import { online, request } from "./request";
import { gameOf, gamesIn, isForFun, stakeOf, termsOf } from "./terms";

const REWARDS = ["rating", "dolla", "experience"] as const;

export function rivalOf({ rival }: OnlineGame): string {
  return rival.player?.name ?? t("rival-deleted");
}

/** Why a game ended, unless it was by the seeds. */
export function causeOf(game: OnlineGame): string | undefined {
  const { ending = "played", outcome } = game.result ?? {};
  if (ending === "played") return undefined;
  if (ending === "aborted") return t("online-aborted");
  return t(`online-${ending}`, { who: outcome === "loss" ? "you" : "name", name: rivalOf(game) });
}

export function Result({ table }: { table: TableOf<"online"> }): JSX.Element {
  const { game, unrated, worth, promoted: tier } = table.detail;
  const { outcome, rewards } = game.result ?? {};
  const cause = causeOf(game);
  const cutShort = cause && outcome;
  useEffect(() => {
    if (cutShort) playSound(cutShort);
  }, [cutShort]);
  const offer = rematchOffer(table.detail);
  const counted = isForFun(unrated) ? [] : REWARDS.filter((kind) => kind !== "rating" || !unrated);
  const buttons = (
    <>
      <Rematch match={table.detail} />
      {offer?.incoming && <Refuse offer={offer} />}
    </>
  );
  return (
    <>
      <ResultCard
        table={table}
        won={cause ? outcome === "win" : undefined}
        title={cause && t("online-verdict", { outcome: outcome ?? "", name: rivalOf(game) })}
        cause={cause}
        buttons={buttons}
      >
        {tier && <p class="honour">{t("promoted", { tier })}</p>}
        {outcome && rewards && (
          <ul class="rewards">
            {unrated && <li>{t("unrated")}</li>}
            {counted.map((kind) => (
              <Reward key={kind} kind={kind} amount={rewards[kind]} />
            ))}
            {rewards.achievements.map((name) => (
              <li key={name} class="earned">
                <Icon name="cup" /> {t("achievement", { name })}
              </li>
            ))}
          </ul>
        )}
        {outcome && !unrated && game.you.player && ratingIn(game.terms.variant) && (
          <p class="note">{labels(gameOf(game.terms), rankOf(game.you.player))}</p>
        )}
        {gamesIn(game.score) > 1 && <p class="note">{seriesOf(game)}</p>}
        {stopsCounting(worth) && canRematch(game) && <p class="note">{t("rematch-unrated")}</p>}
        {offer && <p class="note">{headline(offer)}</p>}
      </ResultCard>
      {tier && <Fanfare title={t("promoted", { tier })} art={<Emblem tier={tier} />} />}
    </>
  );
}

/** Who leads the run of rematches. */
function seriesOf(game: OnlineGame): string {
  const { wins, losses } = game.score;
  const [high, low] = [Math.max(wins, losses), Math.min(wins, losses)];
  const leader = wins === losses ? "nobody" : wins > losses ? "you" : "name";
  return t("online-series", { leader, name: rivalOf(game), high, low });
}

/** Whether a game that the players would have rated will not be. */
function stopsCounting(worth: Worth | null): boolean {
  return Boolean(worth?.unrated) && !isForFun(worth?.unrated);
}

/** "+12 rating". */
function Reward({ kind, amount }: { kind: (typeof REWARDS)[number]; amount: number }): JSX.Element {
  const change = figure(amount, { signDisplay: "exceptZero", useGrouping: true });
  return <li class={amount < 0 ? "fell" : ""}>{tBold("reward", { kind, change })}</li>;
}

function canRematch({ you, rival }: OnlineGame): boolean {
  const isBlocked = online.value.friends.blocked.some(({ id }) => id === rival.player?.id);
  return (
    you.presence !== "left" && rival.presence !== "left" && rival.player !== null && !isBlocked
  );
}

/** A stake is paid again, so it is agreed again; and so is a game that will not count. */
function Rematch({ match }: { match: MatchView }): JSX.Element {
  const { game, worth } = match;
  const { terms, result } = game;
  const offer = rematchOffer(match);
  if (offer && !offer.incoming) return <Refuse offer={offer} />;
  const ask = () => request({ kind: "rematch", game: game.id });
  const question = {
    title: termsOf(terms),
    text: stakeOf(terms, worth),
    yes: t("challenge-accept", { stake: terms.stake }),
  };
  return (
    <Button
      kind="primary"
      icon="again"
      action="again"
      label={t(offer ? "rematch-accept" : "rematch")}
      disabled={!result || !canRematch(game)}
      onPress={() => (terms.stake || stopsCounting(worth) ? confirm(question, ask) : ask())}
    />
  );
}
