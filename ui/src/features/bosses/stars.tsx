import "./stars.css";
import type { JSX } from "preact";
import type { Feat } from "../../bindings";
import { Icon } from "../../kit/icon";
import { t } from "../../strings";

export const STARS_A_BOSS = 3;

export function Star({ earned }: { earned: boolean }): JSX.Element {
  return (
    <span class={earned ? "star earned" : "star"}>
      <Icon name="star" />
    </span>
  );
}

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("boss-stars", { count, of: STARS_A_BOSS })}>
      {Array.from({ length: STARS_A_BOSS }, (_, index) => (
        <Star key={index} earned={index < count} />
      ))}
    </span>
  );
}

/** What each star asks for, with the first `stars` marked as earned. */
export function Conditions({ feat, stars }: { feat: Feat; stars: number }): JSX.Element {
  const conditions = [
    t("boss-condition-win"),
    t("boss-condition-unaided"),
    t("boss-condition-feat", feat),
  ];
  return (
    <ol class="conditions">
      {conditions.map((condition, index) => (
        <li key={condition}>
          <Star earned={index < stars} />
          {index < stars && <span class="unseen">{t("boss-earned")} </span>}
          {condition}
        </li>
      ))}
    </ol>
  );
}
