import type { GameRating, PlayerCard } from "../../bindings";
import { t } from "../../strings";

/** Tier and rating, such as "Shell 1500?". */
export function rankOf({ tier, rating, provisional }: PlayerCard | GameRating): string {
  return t(provisional ? "rank-provisional" : "rank", { tier, rating });
}
