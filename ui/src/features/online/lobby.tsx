import "../../shared/links.css";
import type { JSX, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Account, Promotion } from "../../bindings";
import { Button } from "../../kit/controls";
import type { IconName } from "../../kit/icon";
import { open } from "../../kit/layers";
import { useCover } from "../../kit/subjects";
import { goToBoard } from "../../play/actions";
import { Tile } from "../../shared/tile";
import { t } from "../../strings";
import { AccountSheet, UnsavedCode } from "./account";
import { useNow } from "./clock";
import { BlockedSheet, FriendsSheet } from "./friends";
import { HelpLinks } from "./help";
import { LeaderboardSheet } from "./leaderboard";
import { Offers, openOffers } from "./offers";
import { PlayerRow } from "./player";
import { QuickMatchSheet } from "./quick-match";
import { Ratings } from "./ratings";
import { online, request, requestQuietly } from "./request";
import { connect, Dolla, List, OnlineSheet } from "./sheet";
import { ShopSheet } from "./shop";
import { RecoveryCode, Welcome } from "./sign-in";

/** The way in to online play. Opening it is what asks for a connection. */
export function LobbySheet(): JSX.Element {
  useEffect(() => {
    connect();
    void withdrawRematch();
  }, []);
  const { account, recoveryCode } = online.value;
  const code = account && recoveryCode && (
    <RecoveryCode name={account.profile.player.name} code={recoveryCode} />
  );
  return (
    <OnlineSheet title={t(code ? "code-title" : "mode-online")}>
      {code || (account ? <Lobby account={account} /> : <Welcome />)}
    </OnlineSheet>
  );
}

/** A player who has moved on from the offer must not be pulled out of the shop into a game. */
async function withdrawRematch(): Promise<void> {
  const offer = openOffers().find(({ kind, incoming }) => kind === "rematch" && !incoming);
  if (!offer || !online.value.rematchOfferedHere) return;
  await request(offer.refuse, t("rematch-taken-back"));
}

export function openLobby(): void {
  open(<LobbySheet />);
}

export function goToGame(): void {
  void goToBoard({ type: "openMode", mode: "online" });
}

/** The subject of a sheet that leads back to the game in play. */
export const GAME_IN_PLAY = Symbol();

function Lobby({ account }: { account: Account }): JSX.Element {
  useCover(GAME_IN_PLAY);
  const { friends, game, needsRecoveryCode, ratings } = online.value;
  const played = ratings.filter((rating) => rating.played);
  const playing = game !== null && !game.game.result;
  const present = friends.friends.filter((friend) => friend.status !== "offline").length;
  const asking = friends.incoming.length;
  return (
    <>
      <Offers />
      {needsRecoveryCode && <UnsavedCode />}
      <div class="spread lobby">
        <div class="stack">
          <div class="card me">
            <List>
              <PlayerRow player={account.profile.player} rankless={played.length > 0} />
            </List>
            {played.length > 0 && <Ratings player={account.profile.player} others={played} />}
            <Purse account={account} />
          </div>
          {playing ? (
            <Button kind="primary" icon="pearl" label={t("online-return")} onPress={goToGame} />
          ) : (
            <Button
              kind="primary"
              icon="pearl"
              label={t("quick-match")}
              onPress={() => open(<QuickMatchSheet />)}
            />
          )}
        </div>
        <div class="tiles lobby-tiles">
          {account.social && (
            <Door
              name="friends"
              icon="people"
              sheet={<FriendsSheet />}
              about={t("friends-about", { present, asking })}
            />
          )}
          {!account.social && friends.blocked.length > 0 && (
            <Door
              name="blocked"
              icon="shield"
              sheet={<BlockedSheet />}
              about={t("blocked-about")}
            />
          )}
          <Door
            name="leaderboard"
            icon="cup"
            sheet={<LeaderboardSheet />}
            about={t("leaderboard-about")}
          />
          <Door name="shop" icon="bag" sheet={<ShopSheet />} about={t("shop-about")} />
          <Door name="account" icon="person" sheet={<AccountSheet />} about={t("account-about")} />
        </div>
      </div>
      {account.consent.advertising && !playing && <Promotions />}
      <div class="links">
        <HelpLinks />
      </div>
    </>
  );
}

interface DoorProps {
  name: keyof typeof COLOURS;
  icon: IconName;
  sheet: VNode;
  about: string;
}

const COLOURS = {
  friends: "#4a7d2c",
  blocked: "#a62c34",
  leaderboard: "#b06a1c",
  shop: "#7a4bb0",
  account: "#2f66b0",
};

function Door({ name, icon, sheet, about }: DoorProps): JSX.Element {
  return (
    <Tile
      icon={icon}
      colour={COLOURS[name]}
      title={t(name)}
      note={about}
      onPress={() => open(sheet)}
    />
  );
}

function Purse({ account }: { account: Account }): JSX.Element {
  const { bonusAt, server } = online.value;
  const hours = Math.ceil((bonusAt - useNow(bonusAt ? 60_000 : null)) / 3_600_000);
  const amount = server?.dailyBonus ?? 0;
  return (
    <div class="purse">
      <Dolla amount={account.dolla} />
      <Button
        label={hours > 0 ? t("bonus-wait", { hours }) : t("bonus-claim", { amount })}
        disabled={hours > 0}
        onPress={() => request({ kind: "claimDailyBonus" }, t("bonus-claimed", { amount }))}
      />
    </div>
  );
}

function Promotions(): JSX.Element {
  const [promotions, setPromotions] = useState<Promotion[]>([]);
  useEffect(() => {
    void requestQuietly({ kind: "promotions" }).then(
      (answer) => answer.kind === "promotions" && setPromotions(answer.promotions),
    );
  }, []);
  return (
    <>
      {promotions.map(({ title, text }) => (
        <div key={title} class="card promotion">
          <p class="note">{t("promotion")}</p>
          <b dir="auto">{title}</b>
          <p dir="auto">{text}</p>
        </div>
      ))}
    </>
  );
}
