import "./details.css";
import type { JSX } from "preact";
import type { FriendDetail, Side } from "../../bindings";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { Gone } from "../../kit/gone";
import { Sheet } from "../../kit/layers";
import { useShiftGuard } from "../../kit/shifts";
import { openSheet } from "../../play/sheets";
import { Animal } from "../../shared/animals";
import { describeChoice } from "../../shared/game-chooser";
import { ShareLink } from "../../shared/share-link";
import { date, labels, sentences, t } from "../../strings";
import { askToResign, labelOfLeaving, leave } from "./requests";
import { hasFreeSeat, nameOf, scoreOf, youOf } from "./seats";
import { onBoard } from "./state";

/** Who plays what, how long it is kept, and all that is not needed at every move. */
export function DetailsSheet(): JSX.Element {
  const detail = onBoard();
  const guard = useShiftGuard();
  if (!detail) return <Gone />;
  const { choice, invitation, stage, game } = detail;
  const isUnderWay = stage === "open" && !hasFreeSeat(detail);
  const resigns = isUnderWay && detail.role === "player" && !detail.result;
  return (
    <Sheet title={t("friend-details")}>
      <div class="stack friend-details" ref={guard}>
        <div class="friend-pair">
          <Player detail={detail} side="s" />
          <Player detail={detail} side="n" />
        </div>
        <p>
          <b>{labels(t("friend-game-number", { game }), choice && describeChoice(choice))}</b>
          <span class="note">{sentences(scoreOf(detail), t("friend-terms"), lapseOf(detail))}</span>
        </p>
        <div class="buttons">
          <ChallengeButton detail={detail} />
          {resigns && (
            <Button label={t("friend-resign")} disabled={!detail.canResign} onPress={askToResign} />
          )}
          <Button kind="danger" label={labelOfLeaving(detail)} onPress={() => leave(detail)} />
        </div>
      </div>
      {invitation && isUnderWay && (
        <Section title={t("friend-let-watch")}>
          <ShareLink link={invitation.link} text={t("friend-share-watch")} isInvitation />
        </Section>
      )}
    </Sheet>
  );
}

function Player({ detail, side }: { detail: FriendDetail; side: Side }): JSX.Element {
  const seat = detail.seats[side];
  const name = seat ? nameOf(seat) : t("friend-free-seat");
  return (
    <div class={side === "s" ? "card near" : "card"}>
      <Animal alias={seat?.alias} />
      <b dir="auto">{side === youOf(detail) ? t("friend-you-are", { name }) : name}</b>
      <span class="note">{t("seat-wins", { count: detail.wins[side] })}</span>
    </div>
  );
}

export function lapseOf({ lapsesAt, stage }: FriendDetail): string | false {
  if (lapsesAt === null || stage !== "open") return false;
  return t("friend-lapses", { day: date(lapsesAt, { day: "numeric", month: "long" }) });
}

/** Only two accounts can play with a clock or for rating, and a challenge is how they agree to. */
export function ChallengeButton({ detail }: { detail: FriendDetail }): JSX.Element | null {
  const { challenge: id, seats, choice } = detail;
  if (id === null) return null;
  const props = { player: { id, name: nameOf(seats.n) }, game: choice ?? undefined };
  return <Button label={t("friend-challenge")} onPress={() => openSheet("challenge", props)} />;
}
