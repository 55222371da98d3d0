/** What is drawn over every screen: the offer or game that waits, and what has just happened. */

import type { JSX } from "preact";
import { Banner, RaisedBanner } from "../../kit/banner";
import { Button } from "../../kit/controls";
import { hasLayers, open } from "../../kit/layers";
import { useIsCovered } from "../../kit/subjects";
import { shown } from "../../play/director";
import { t } from "../../strings";
import { GAME_IN_PLAY, goToGame, openLobby } from "./lobby";
import { headline, OFFERS, type Offer, OffersSheet, openOffers, Refuse } from "./offers";
import { online, requestQuietly } from "./request";
import { OUTCOME } from "./sheet";

/** What the open screen says by itself is not said twice. */
export function OnlineNews(): JSX.Element {
  const { news } = online.value;
  const saysOutcome = useIsCovered(OUTCOME);
  const offers = useIsCovered(OFFERS) ? [] : openOffers().filter(isNotOnTheBoard);
  // Any of the player's own can start a game unasked, so each is shown, and above all else.
  const own = offers.filter(({ incoming }) => !incoming);
  return (
    <div role="alert">
      {own.map((offer) => (
        <Banner news="globe" key={offer.id} text={headline(offer)}>
          <Refuse kind="quiet" offer={offer} />
        </Banner>
      ))}
      {!saysOutcome && <RaisedBanner lifetime="screen" />}
      {news && (
        <Banner
          news="globe"
          text={"how" in news ? t(`news-${news.how}`, news) : t(`news-${news.kind}`)}
          onDismiss={() => requestQuietly({ kind: "dismissNews" })}
        />
      )}
      <Waiting offer={offers.find(({ incoming }) => incoming)} />
    </div>
  );
}

function isNotOnTheBoard({ kind }: Offer): boolean {
  return kind !== "rematch" || hasLayers() || shown.value.mode !== "online";
}

/** The one thing that most needs the player. */
function Waiting({ offer }: { offer?: Offer }): JSX.Element | null {
  const { game, needsRecoveryCode } = online.value;
  const inLobby = useIsCovered(GAME_IN_PLAY);
  const playing = game !== null && !game.game.result;
  const onItsBoard = shown.value.mode === "online";
  const see = (text: string, go: () => unknown) => (
    <Banner news="globe" text={text}>
      <Button kind="quiet" label={t("banner-see")} onPress={go} />
    </Banner>
  );
  if (playing) return onItsBoard || inLobby ? null : see(t("banner-playing"), goToGame);
  if (offer) return see(headline(offer), () => open(<OffersSheet />));
  if (game && !game.resultSeen && !onItsBoard) return see(t("banner-over"), goToGame);
  return needsRecoveryCode && !hasLayers() ? see(t("banner-code"), openLobby) : null;
}
