import type { PepperLevel } from "../bindings";
import { t } from "../strings";

/** "Steady", or "Strength 9" where she has no name. */
export function levelName({ level, strength }: PepperLevel): string {
  return strength ? t("name-of-strength", { strength }) : t("name-of-level", { level });
}
