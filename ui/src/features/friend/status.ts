/** The message line of a game with a friend. */

import type { FriendDetail } from "../../bindings";
import { other } from "../../board/place";
import { seen } from "../../play/director";
import { person } from "../../play/person";
import type { TableOf } from "../../play/presenter";
import { narratorOf } from "../../play/presenters";
import { sentences, t } from "../../strings";
import { hasFreeSeat, nameOf, namesOf, youOf } from "./seats";

export function status(table: TableOf<"friend">): string | undefined {
  const { detail, awaitsPerson, board } = table;
  if (detail.stage === "inviting") return t("friend-inviting");
  if (detail.stage === "joining") return t("friend-joining");
  if (detail.stage === "closed") return closedBy(detail);
  const news = troubleOf(detail) ?? offerOf(detail);
  if (detail.result) return news ?? resignationOf(detail);
  if (news) return sentences(awaitsPerson && t("turn", { who: "you", name: "" }), news);
  if (hasFreeSeat(detail)) {
    if (awaitsPerson) return t("friend-move-first");
    return t("friend-waiting", { role: detail.role });
  }
  if (detail.role === "watcher" && seen.value.length === 0) {
    return sentences(t("friend-latecomer"), narratorOf(table).status());
  }
  const mover = board.turn && !awaitsPerson && detail.seats[board.turn];
  if (!mover) return narratorOf(table).firstReply();
  const name = nameOf(mover);
  if (mover.presence === "away") return t("friend-away", { name });
  const isNew = detail.role === "player" && detail.game === 1 && table.sowings === 0;
  return isNew ? t("friend-joined", { name }) : undefined;
}

export function closedBy({ problem }: FriendDetail): string {
  return problem ? t(`friend-problem-${problem}`) : t("game-over");
}

export function troubleOf({ connection, problem, role }: FriendDetail): string | undefined {
  if (connection === "online" || connection === "offline") {
    return problem ? t(`friend-problem-${problem}`) : undefined;
  }
  return t(connection === "connecting" ? "friend-connecting" : "friend-reconnecting", { role });
}

/** What a player has asked of the other, or has been refused. */
export function offerOf(detail: FriendDetail): string | undefined {
  const { takeBack, rematch, declined, seats, role } = detail;
  if (role !== "player") return undefined;
  const name = nameOf(seats.n);
  if (takeBack) return t("friend-take-back-asked", { side: takeBack, name });
  if (rematch) return t("friend-rematch-asked", { side: rematch, name });
  return declined ? t("friend-declined", { declined, name }) : undefined;
}

export function resignationOf(detail: FriendDetail): string | undefined {
  const { winner, resigned } = detail.result ?? {};
  if (!resigned) return undefined;
  if (!winner) return t("friend-given-up");
  return t("friend-resigned", person(other(winner), youOf(detail), namesOf(detail)));
}
