/** Challenges and rematches, in both directions, are all offers of a game. */

import type { JSX } from "preact";
import type { MatchView, OnlineRequest, TermsView, Worth } from "../../bindings";
import { Button } from "../../kit/controls";
import { useShiftGuard } from "../../kit/shifts";
import { useCover } from "../../kit/subjects";
import { t } from "../../strings";
import { online, request } from "./request";
import { OnlineSheet } from "./sheet";
import { stakeOf, termsOf } from "./terms";

export interface Offer {
  kind: "challenge" | "rematch";
  id: number;
  /** The other player's. */
  name: string;
  incoming: boolean;
  terms: TermsView;
  worth: Worth | null;
  accept: OnlineRequest;
  /** Declines it, or withdraws it. */
  refuse: OnlineRequest;
}

/** Those that the player can answer come first. None is shown that may have ended unheard. */
export function openOffers(): Offer[] {
  const { connection, friends, game } = online.value;
  if (connection !== "online") return [];
  const challenges = friends.challenges.map(
    ({ id, player, incoming, terms, worth }): Offer => ({
      kind: "challenge",
      id,
      name: player.name,
      incoming,
      terms,
      worth,
      accept: { kind: "acceptChallenge", challenge: id },
      refuse: { kind: "declineChallenge", challenge: id },
    }),
  );
  const rematch = game && rematchOffer(game);
  return [...(rematch ? [rematch] : []), ...challenges].sort(
    (one, other) => Number(other.incoming) - Number(one.incoming),
  );
}

/** The rematch that either player of this game has offered. */
export function rematchOffer({ game, worth }: MatchView): Offer | null {
  const { id, you, rival, terms } = game;
  const bothThere = online.value.connection === "online" && rival.presence === "here";
  if (!rival.player || !bothThere || !(you.wantsRematch || rival.wantsRematch)) return null;
  return {
    kind: "rematch",
    id,
    name: rival.player.name,
    incoming: rival.wantsRematch,
    terms,
    worth,
    accept: { kind: "rematch", game: id },
    refuse: { kind: "cancelRematch", game: id },
  };
}

export function headline({ kind, incoming, name }: Offer): string {
  if (kind === "rematch") return t(incoming ? "rematch-wanted" : "rematch-waiting", { name });
  return t(incoming ? "challenge-incoming" : "challenge-outgoing", { name });
}

export function Refuse({ offer, kind }: { offer: Offer; kind?: "quiet" }): JSX.Element {
  const label = t(offer.incoming ? "online-decline" : "online-withdraw");
  return <Button kind={kind} label={label} onPress={() => request(offer.refuse)} />;
}

/** The subject of a sheet that lists the offers. */
export const OFFERS = Symbol();

/** The open offers, each with all of its terms. */
export function Offers(): JSX.Element {
  useCover(OFFERS);
  return (
    <div class="challenges" aria-live="polite" ref={useShiftGuard()}>
      {openOffers().map((offer) => (
        <div key={offer.id} class="card stack challenge">
          <p>
            <b>{headline(offer)}</b>
            {termsOf(offer.terms)}
            <span class="note">{stakeOf(offer.terms, offer.worth)}</span>
          </p>
          <div class="buttons">
            <Refuse offer={offer} />
            {offer.incoming && (
              <Button
                kind="primary"
                label={t("challenge-accept", { stake: offer.terms.stake })}
                onPress={() => request(offer.accept)}
              />
            )}
          </div>
        </div>
      ))}
    </div>
  );
}

/** Opens over whatever the player was doing, which goes on if they decline. */
export function OffersSheet(): JSX.Element {
  return (
    <OnlineSheet title={t("offers")}>
      <Offers />
      {openOffers().length === 0 && <p>{t("offers-none")}</p>}
    </OnlineSheet>
  );
}
