import type { Board, Variant } from "../bindings";
import { t } from "../strings";

/** Whether players know it as Classic, whichever rule for captures it has. */
export function isClassic(variant: Variant): boolean {
  return variant === "kalah" || variant === "kalah-empty";
}

/** A game goes by its board's name, and by its variant's if it is on no named board. */
export function gameName(variant: Variant, board: Board | null): string {
  return board ? t("name-of-board", { board }) : t("name-of-variant", { variant });
}
