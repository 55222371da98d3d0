import "../../shared/tally.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Achievement, GameId, GameRating, PlayerCard, Profile } from "../../bindings";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { Icon } from "../../kit/icon";
import { confirm, open } from "../../kit/layers";
import { figure, t } from "../../strings";
import { Portrait } from "./portraits";
import { rankOf } from "./rank";
import { Ratings } from "./ratings";
import { online, request, requestQuietly } from "./request";
import { closeWith, OnlineSheet } from "./sheet";

const ACHIEVEMENTS: Achievement[] = [
  "firstWin",
  "hatTrick",
  "explorer",
  "bigCapture",
  "chain",
  "upset",
  "veteran",
];

interface ProfileProps {
  player: PlayerCard;
  /** The game in which the two met, for a report. */
  game?: GameId;
}

export function ProfileSheet({ player, game }: ProfileProps): JSX.Element | null {
  const { account, ratings: ownRatings } = online.value;
  const isMe = account?.profile.player.id === player.id;
  const [fetched, setFetched] = useState<{ profile: Profile; ratings: GameRating[] }>();
  useEffect(() => {
    if (isMe) return;
    // A child's record is not shown, nor a record to a child; blocking and reporting still are.
    void requestQuietly({ kind: "profile", player: player.id }).then(
      (answer) => answer.kind === "profile" && setFetched(answer),
    );
  }, [isMe, player.id]);
  if (!account) return null;
  const profile = isMe ? account.profile : fetched?.profile;
  const card = profile?.player ?? player;
  const ratings = isMe ? ownRatings : (fetched?.ratings ?? []);
  const isUnsure = [card, ...ratings].some((rating) => rating.provisional);
  return (
    <OnlineSheet title={t("profile")}>
      <div class="profile">
        <Portrait look={card.portrait} name={card.name} />
        <h3 dir="auto">{card.name}</h3>
        {ratings.length > 0 ? <Ratings player={card} others={ratings} /> : <p>{rankOf(card)}</p>}
        {isUnsure && <p class="note">{t("rank-provisional-about")}</p>}
      </div>
      {!isMe && <Dealings player={player} game={game} canAsk={!!profile} />}
      {profile && <Career profile={profile} />}
    </OnlineSheet>
  );
}

function Career({ profile }: { profile: Profile }): JSX.Element {
  const { player, experience, levelFrom, nextLevelAt, achievements } = profile;
  const figures = [
    ["won", profile.wins],
    ["tied", profile.ties],
    ["lost", profile.losses],
  ] as const;
  return (
    <>
      <div class="card tally">
        <b>{t("player-level", { level: player.level })}</b>
        <p class="note">{t("experience", { experience, nextLevelAt })}</p>
        <div class="tally-bar experience">
          <i
            class="won"
            style={{ flexGrow: (experience - levelFrom) / (nextLevelAt - levelFrom) }}
          />
        </div>
        <dl>
          {figures.map(([result, count]) => (
            <div key={result}>
              <dt>{t(`tally-${result}`)}</dt>
              <dd>{figure(count)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <Section title={t("achievements")}>
        <ul class="achievements">
          {ACHIEVEMENTS.map((name) => {
            const earned = achievements.includes(name);
            return (
              <li key={name} class={earned ? "earned" : ""}>
                <Icon name="cup" />
                <p>
                  <b>{t("achievement", { name })}</b>{" "}
                  {earned && <span class="earned-mark">{t("achievement-earned")}</span>}
                  <span class="note">{t("achievement-about", { name })}</span>
                </p>
              </li>
            );
          })}
        </ul>
      </Section>
    </>
  );
}

/** What the player can do about another. */
function Dealings(props: ProfileProps & { canAsk: boolean }): JSX.Element {
  const { id: player, name } = props.player;
  const { friends, outgoing, blocked } = online.value.friends;
  const among = (cards: PlayerCard[]) => cards.some(({ id }) => id === player);
  const isFriend = among(friends.map((friend) => friend.player));
  const ask = (kind: "removeFriend" | "block") => () =>
    confirm({ title: t(`${kind}-title`, { name }), text: t(`${kind}-text`), yes: t(kind) }, () =>
      request({ kind, player }),
    );
  return (
    <div class="buttons">
      {isFriend && <Button label={t("removeFriend")} onPress={ask("removeFriend")} />}
      {props.canAsk && !isFriend && !among(blocked) && (
        <Button
          kind="primary"
          label={t(among(outgoing) ? "friend-asked" : "addFriend")}
          disabled={among(outgoing)}
          onPress={() => request({ kind: "addFriend", player })}
        />
      )}
      {among(blocked) ? (
        <Button label={t("unblock")} onPress={() => request({ kind: "unblock", player })} />
      ) : (
        <Button label={t("block")} onPress={ask("block")} />
      )}
      <Button label={t("report")} onPress={() => open(<ReportSheet {...props} />)} />
    </div>
  );
}

function ReportSheet({ player, game }: ProfileProps): JSX.Element {
  const report = async (reason: "name" | "cheating" | "stalling" | "harassment") => {
    if (await request({ kind: "report", player: player.id, reason, game: game ?? null }))
      closeWith(t("report-sent"));
  };
  return (
    <OnlineSheet title={t("report")}>
      <h3 class="address">{t("report-title", { name: player.name })}</h3>
      <p>{t("report-about")}</p>
      <div class="stack">
        {(["name", "cheating", "stalling", "harassment"] as const).map((reason) => (
          <Button
            key={reason}
            label={t("report-reason", { reason })}
            onPress={() => report(reason)}
          />
        ))}
      </div>
    </OnlineSheet>
  );
}
