/** What is drawn over every screen: the offer or game that waits, and what has just happened. */

import "./news.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/controls";
import { Icon } from "../../kit/icon";
import { hasLayers, open } from "../../kit/layers";
import { shown } from "../../play/director";
import { type TextArguments, t } from "../../strings";
import { goToGame, openLobby } from "./lobby";
import { headline, type Offer, OffersSheet, openOffers, Refuse } from "./offers";
import { forgetOutcome, online, outcome, requestQuietly } from "./request";

/** It is made anew for each screen. What that screen says by itself is not said twice. */
export function OnlineNews(): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const [says, setSays] = useState({ offers: true, outcome: true, lobby: true });
  const { news, recoveryCode, account } = online.value;
  // The lobby shows other things while there is a code, or no account.
  useLayoutEffect(() => {
    const has = (part: string) => !!place.current?.closest("dialog")?.querySelector(part);
    setSays({ offers: has(".challenges"), outcome: has(".outcome"), lobby: has(".purse") });
  }, [recoveryCode, !account]);
  useLayoutEffect(() => forgetOutcome, []);
  const told = !says.outcome && outcome.value;
  const offers = says.offers ? [] : openOffers().filter(isNotOnTheBoard);
  // Any of the player's own can start a game unasked, so each is shown, and above all else.
  const own = offers.filter(({ incoming }) => !incoming);
  return (
    <div ref={place} class="online-news" role="alert">
      {own.map((offer) => (
        <Line key={offer.id} text={headline(offer)}>
          <Refuse kind="quiet" offer={offer} />
        </Line>
      ))}
      {told && (
        <Line text={told.text} failed={told.failed}>
          <Dismiss onPress={forgetOutcome} />
        </Line>
      )}
      {news && (
        <Line text={t(`news-${"how" in news ? news.how : news.kind}`, news as TextArguments)}>
          <Dismiss onPress={() => requestQuietly({ kind: "dismissNews" })} />
        </Line>
      )}
      <Waiting offer={offers.find(({ incoming }) => incoming)} inLobby={says.lobby} />
    </div>
  );
}

function isNotOnTheBoard({ kind }: Offer): boolean {
  return kind !== "rematch" || hasLayers() || shown.value.mode !== "online";
}

/** The one thing that most needs the player. */
function Waiting({ offer, inLobby }: { offer?: Offer; inLobby: boolean }): JSX.Element | null {
  const { game, needsRecoveryCode } = online.value;
  const playing = game !== null && !game.game.result;
  const onItsBoard = shown.value.mode === "online";
  const see = (text: string, go: () => unknown) => (
    <Line text={text}>
      <Button kind="quiet" label={t("banner-see")} onPress={go} />
    </Line>
  );
  if (playing) return onItsBoard || inLobby ? null : see(t("banner-playing"), goToGame);
  if (offer) return see(headline(offer), () => open(<OffersSheet />));
  if (game && !game.resultSeen && !onItsBoard) return see(t("banner-over"), goToGame);
  return needsRecoveryCode && !hasLayers() ? see(t("banner-code"), openLobby) : null;
}

function Line(props: { text: string; failed?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class={props.failed ? "notice" : "notice news"}>
      <Icon name={props.failed ? "warning" : "globe"} />
      <p>{props.text}</p>
      {props.children}
    </div>
  );
}

function Dismiss({ onPress }: { onPress(): unknown }): JSX.Element {
  return <Button kind="round" icon="close" label={t("dismiss")} onPress={onPress} />;
}
