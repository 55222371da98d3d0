import "./presenter.css";
import type { JSX } from "preact";
import type { FriendDetail, Side } from "../../bindings";
import { Button } from "../../kit/controls";
import { open } from "../../kit/layers";
import type { Presenter, TableOf } from "../../play/presenter";
import { RivalStrip } from "../../play/rival-strip";
import { openSheet } from "../../play/sheets";
import { Animal } from "../../shared/animals";
import { describeChoice } from "../../shared/game-chooser";
import { labels, t } from "../../strings";
import { DetailsSheet } from "./details";
import { useHoldOnNews } from "./hold";
import { openInvitation, useInvitation } from "./invitation";
import { leave, request } from "./requests";
import { Result } from "./result";
import { hasFreeSeat, hasScore, isConnecting, nameOf, namesOf, youOf } from "./seats";
import { status } from "./status";

type Table = TableOf<"friend">;

export const presenter: Presenter<Table> = {
  names: ({ detail }) => namesOf(detail),
  you: ({ detail }) => youOf(detail),
  Header,
  Tools,
  // Keyed, so that each game has a moment of its own.
  Result: ({ table }) => <Result key={`${table.detail.id} ${table.detail.game}`} table={table} />,
  status,
  isOver: ({ detail }) => detail.result !== null || detail.stage === "closed",
  newGame: () => openSheet("friend"),
};

function presenceOf(detail: FriendDetail, side: Side): string {
  if (detail.connection === "online") return detail.seats[side]?.presence ?? "unknown";
  return side === youOf(detail) && detail.stage === "open" ? "away" : "unknown";
}

/** A seat's wins, and whether its player is gone. */
function captionOf(detail: FriendDetail, side: Side): string {
  const presence = presenceOf(detail, side);
  const isYou = side === youOf(detail);
  const isGone = !isYou && (presence === "away" || presence === "left");
  return labels(
    hasScore(detail) ? t("seat-wins", { count: detail.wins[side] }) : isYou && t("you"),
    isGone && t("friend-presence", { presence }),
  );
}

function Header({ table }: { table: Table }): JSX.Element {
  const { detail } = table;
  const { seats, role, choice } = detail;
  useInvitation(table);
  const game = choice && describeChoice(choice);
  return (
    <div class="friend-far" data-presence={presenceOf(detail, "n")}>
      <RivalStrip
        portrait={<Animal alias={seats.n?.alias} />}
        name={hasFreeSeat(detail) && !seats.n ? t("friend-free-seat") : nameOf(seats.n)}
        caption={captionOf(detail, "n")}
        says={role === "watcher" && seats.n ? t("friend-seats-taken") : (game ?? undefined)}
      />
    </div>
  );
}

function Tools({ table: { detail } }: { table: Table }): JSX.Element {
  const { seats, takeBack, rematch, result, stage, role } = detail;
  const isAsked = role === "player" && takeBack === "n";
  const news = [isAsked, rematch === "n", !result, hasFreeSeat(detail), stage];
  useHoldOnNews(".play-tools", news.join());
  if (isConnecting(detail)) return <Button label={t("cancel")} onPress={() => leave(detail)} />;
  if (isAsked) {
    const answer = (step: "accept" | "decline") => request({ kind: "takeBack", step });
    return (
      <>
        <Button label={t("friend-decline")} onPress={() => answer("decline")} />
        <Button kind="primary" label={t("friend-allow")} onPress={() => answer("accept")} />
      </>
    );
  }
  const more = () => open(<DetailsSheet />);
  return (
    <>
      <div class="friend-near" data-presence={presenceOf(detail, "s")}>
        <Animal alias={seats.s?.alias} />
        <p>
          <b dir="auto">{seats.s ? nameOf(seats.s) : t("friend-free-seat")}</b>
          <span>{captionOf(detail, "s")}</span>
        </p>
      </div>
      <MainTool detail={detail} />
      <Button kind="round" icon="more" label={t("friend-details")} onPress={more} />
    </>
  );
}

function MainTool({ detail }: { detail: FriendDetail }): JSX.Element | null {
  if (hasFreeSeat(detail)) {
    return (
      <Button kind="primary" icon="link" label={t("friend-invite")} onPress={openInvitation} />
    );
  }
  if (detail.role !== "player" || detail.stage === "closed" || detail.result) return null;
  const hasAsked = detail.takeBack === "s";
  return (
    <Button
      icon={hasAsked ? undefined : "undo"}
      label={t(hasAsked ? "friend-withdraw" : "friend-take-back")}
      keys={hasAsked ? undefined : "U"}
      action={hasAsked ? undefined : "undo"}
      disabled={!hasAsked && !detail.canTakeBack}
      onPress={() => request({ kind: "takeBack", step: hasAsked ? "withdraw" : "ask" })}
    />
  );
}
