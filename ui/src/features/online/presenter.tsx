import "./presenter.css";
import { effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import type { MatchView, OnlineGame, Worth } from "../../bindings";
import { dismissBanner } from "../../kit/banner";
import { Button } from "../../kit/controls";
import { closeTop, confirm, open } from "../../kit/layers";
import type { Presenter, TableOf } from "../../play/presenter";
import { RivalStrip } from "../../play/rival-strip";
import { labels, sentences, t } from "../../strings";
import { Clock, useCountdown } from "./clock";
import { openLobby } from "./lobby";
import { headline, rematchOffer } from "./offers";
import { Portrait } from "./portraits";
import { ProfileSheet } from "./profile";
import { rankOf } from "./rank";
import { Bubble, Reactions } from "./reactions";
import { describe, online, request } from "./request";
import { causeOf, Result, rivalOf } from "./result";
import { connect } from "./sheet";
import { gameOf, gamesIn, isForFun } from "./terms";

type Table = TableOf<"online">;

export const presenter: Presenter<Table> = {
  names: ({ detail }) => ({ s: t("you"), n: rivalOf(detail.game) }),
  Header,
  Tools,
  Result,
  status,
  isOver: ({ detail }) => detail.game.result !== null,
  newGame: openLobby,
};

/** Clocks and connections are shown as they are now, even while the seeds lag behind. */
function live({ detail }: Table): MatchView {
  const { game } = online.value;
  return game?.game.id === detail.game.id ? game : detail;
}

function status(table: Table): string | undefined {
  const { game, worth, clocksHeld } = table.detail;
  const { connection, problem } = online.value;
  const name = rivalOf(game);
  if (game.result) {
    const offer = rematchOffer(table.detail);
    return offer ? headline(offer) : causeOf(game);
  }
  if (connection === "offline" && problem) return describe(problem);
  if (connection !== "online") return t("status-reconnecting");
  if (clocksHeld) return t("status-outage");
  const news = sentences(
    game.rival.presence === "away" && t("status-away", { name }),
    // Until the first move either player can still abort.
    game.pits.length === 0 && worth && warningOf(worth),
  );
  if (!news) return undefined;
  return sentences(table.awaitsPerson && t("turn", { who: "you", name: "" }), news);
}

function warningOf({ unrated, earlyWinPoints }: Worth): string | false {
  if (isForFun(unrated)) return false;
  return unrated ? t("status-unrated") : earlyWinPoints === 0 && t("worth-no-early-win");
}

function Header({ table }: { table: Table }): JSX.Element {
  const match = live(table);
  const { game, heardAt, clocksHeld } = match;
  const { player, presence } = game.rival;
  const connected = online.value.connection === "online";
  const waits = game.abortInMillis !== null && !game.result;
  const seconds = useCountdown(game.abortInMillis ?? 0, waits && !clocksHeld ? heardAt : null);
  const facts = [
    connected && presence !== "here" && t("presence", { presence }),
    waits && t("first-move-in", { seconds }),
    match.unrated && t("unrated"),
    game.terms.stake > 0 && t("pot", { pot: game.terms.stake * 2 }),
    gamesIn(game.score) > 0 && t("online-score", game.score),
  ].filter(Boolean);
  const portrait = player && (
    <button
      type="button"
      aria-label={t("profile-of", { name: player.name })}
      onClick={() => open(<ProfileSheet player={player} game={game.id} />)}
    >
      <Portrait look={player.portrait} name={player.name} />
    </button>
  );
  return (
    <div class="online-rival" data-presence={connected ? presence : "unknown"}>
      <RivalStrip
        portrait={portrait}
        name={rivalOf(game)}
        caption={player ? rankOf(player) : ""}
        says={labels(...facts.slice(0, 2)) || gameOf(game.terms)}
      >
        <Clock match={match} side="n" />
      </RivalStrip>
      <Bubble remark={online.value.remark} />
    </div>
  );
}

/** If the game ends first, its result takes the place of the question and of any refusal. */
function askToResign({ id, terms }: OnlineGame): void {
  const isOver = () => Boolean(online.value.game?.game.result);
  const onClose = effect(() => {
    if (isOver()) untracked(closeTop);
  });
  const text = t("resign-text", { stake: terms.stake });
  confirm(
    { title: t("resign-title"), text, yes: t("resign"), no: t("abandon-no"), onClose },
    async () => {
      await request({ kind: "resign", game: id });
      if (isOver()) dismissBanner("screen");
    },
  );
}

function Tools({ table }: { table: Table }): JSX.Element {
  const match = live(table);
  const { id: game, pits, result } = match.game;
  const { account, connection } = online.value;
  const [label, act] = result
    ? [t("lobby"), openLobby]
    : connection !== "online"
      ? [t("online-retry"), connect]
      : pits.length > 0 || match.unconfirmed
        ? [t("resign"), () => askToResign(match.game)]
        : [t("abort"), () => request({ kind: "abort", game })];
  return (
    <>
      <div
        class="own-seat"
        data-presence={connection === "online" ? "here" : result ? "unknown" : "away"}
      >
        {account && <Portrait look={account.outfit.portrait} name={account.profile.player.name} />}
        <Clock match={match} side="s" />
      </div>
      {account?.social && <Reactions game={game} />}
      <Button label={label} onPress={act} />
    </>
  );
}
