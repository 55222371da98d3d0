import type { GameTerms, Worth } from "../../bindings";
import { t } from "../../strings";

/** Board and clock, such as "Kalaha · 5 min + 3 s". */
export function termsOf({ board, clock }: GameTerms): string {
  return `${t(`board-${board}`)} · ${t("time-control", { clock })}`;
}

/** What the players stand to win and lose. `worth` is null until the server has said. */
export function stakeOf({ stake }: GameTerms, worth: Worth | null): string {
  const values = { stake, pot: stake * 2 };
  const terms = t(worth?.unrated ? "stake-terms-unrated" : "stake-terms", values);
  return [terms, ...caveatsOf(worth)].join(" ");
}

/** A sentence for each way in which a game is worth less than usual. */
export function caveatsOf(worth: Worth | null): string[] {
  if (!worth) return [];
  const { unrated, earlyWinPoints, winReward } = worth;
  return [
    unrated ? t("unrated-why", { unrated }) : earlyWinPoints === 0 ? t("worth-no-early-win") : "",
    winReward === 0 ? t("worth-no-reward") : "",
  ].filter(Boolean);
}
