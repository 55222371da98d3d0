import type { InviteScore, TermsView, Unrated, Worth } from "../../bindings";
import { describeChoice } from "../../shared/game-chooser";
import { gameName } from "../../shared/variants";
import { labels, sentences, t } from "../../strings";

/** The game with its rules, such as "Kalaha" or "Classic · 4 seeds". */
export function gameOf({ variant, board, game }: TermsView): string {
  return game && !board ? describeChoice(game) : gameName(variant, board);
}

/** Game and clock, such as "Kalaha · 5 min + 3 s". */
export function termsOf(terms: TermsView): string {
  const { clock } = terms;
  return labels(gameOf(terms), clock ? t("time-control", { clock }) : t("no-clock"));
}

/** Whether a game counts for nothing at all, as its players knew when they chose it. */
export function isForFun(unrated: Unrated | null | undefined): unrated is "agreed" | "unranked" {
  return unrated === "agreed" || unrated === "unranked";
}

/** What the players stand to win and lose. `worth` is null until the server has said. */
export function stakeOf(
  { stake, clock, unrated: agreed }: Pick<TermsView, "stake" | "clock" | "unrated">,
  worth: Worth | null,
): string {
  if (!clock) return t("stake-terms-no-clock");
  const unrated = worth?.unrated;
  if (agreed || isForFun(unrated)) return t("stake-terms-unrated", { stake: 0, pot: 0 });
  return sentences(
    t(unrated ? "stake-terms-unrated" : "stake-terms", { stake, pot: stake * 2 }),
    unrated
      ? t("unrated-why", { unrated })
      : worth?.earlyWinPoints === 0 && t("worth-no-early-win"),
    worth?.winReward === 0 && t("worth-no-reward"),
  );
}

export function gamesIn({ wins, ties, losses }: InviteScore): number {
  return wins + ties + losses;
}
