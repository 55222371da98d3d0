import type { GameTerms, Worth } from "../../bindings";
import { labels, sentences, t } from "../../strings";

/** Board and clock, such as "Kalaha · 5 min + 3 s". */
export function termsOf(terms: GameTerms): string {
  return labels(t("name-of-board", terms), t("time-control", terms));
}

/** What the players stand to win and lose. `worth` is null until the server has said. */
export function stakeOf({ stake }: GameTerms, worth: Worth | null): string {
  const unrated = worth?.unrated;
  return sentences(
    t(unrated ? "stake-terms-unrated" : "stake-terms", { stake, pot: stake * 2 }),
    unrated
      ? t("unrated-why", { unrated })
      : worth?.earlyWinPoints === 0 && t("worth-no-early-win"),
    worth?.winReward === 0 && t("worth-no-reward"),
  );
}
