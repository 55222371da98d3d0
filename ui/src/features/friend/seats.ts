/** Who sits at an invitation's board, and how they stand, in words. */

import type { FriendDetail, FriendGame, FriendSeat, Pair, Side } from "../../bindings";
import { person } from "../../play/person";
import { sentences, t } from "../../strings";

type Seated = Pick<FriendDetail | FriendGame, "role" | "seats" | "wins" | "ties">;

export function isConnecting({ stage }: FriendDetail): boolean {
  return stage === "inviting" || stage === "joining";
}

/** Whether there is still someone to invite. */
export function hasFreeSeat({ stage, seats }: FriendDetail): boolean {
  return stage === "inviting" || (stage === "open" && !(seats.s && seats.n));
}

export function youOf({ role }: Seated): Side | null {
  return role === "player" ? "s" : null;
}

/** An account's name where the app gives one, and else the made-up name. */
export function nameOf(seat: FriendSeat | null): string {
  return seat?.name ?? t("name-of-alias", { alias: seat?.alias ?? "unknown" });
}

export function namesOf(game: Seated): Pair<string> {
  return { s: youOf(game) ? t("you") : nameOf(game.seats.s), n: nameOf(game.seats.n) };
}

export function hasScore({ wins, ties }: Seated): boolean {
  return wins.s + wins.n + ties > 0;
}

/** The running score, once a game has been finished. */
export function scoreOf(game: Seated): string | false {
  const { wins, ties } = game;
  const leader = person(wins.s > wins.n ? "s" : "n", youOf(game), namesOf(game));
  const [high, low] = [Math.max(wins.s, wins.n), Math.min(wins.s, wins.n)];
  const lead =
    high > low ? t("friend-leads", { ...leader, high, low }) : t("friend-level", { high });
  return hasScore(game) && sentences(lead, ties > 0 && t("friend-ties", { ties }));
}
