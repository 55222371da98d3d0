import type { JSX } from "preact";
import type { Verdict } from "../../bindings";
import { MARKS } from "../../shared/review-words";
import { t } from "../../strings";

interface HeadingProps {
  verdict?: Verdict;
  title: string;
  /** The move in hand. */
  number?: number;
  tag?: string;
}

export function Heading({ verdict, title, number, tag }: HeadingProps): JSX.Element {
  return (
    <div class="verdict">
      {verdict && (
        <i class={`mark ${verdict}`} aria-hidden="true">
          {MARKS[verdict]}
        </i>
      )}
      <h2>{title}</h2>
      {number && (
        <small>
          <b>{t("move-number", { number })}</b> {tag}
        </small>
      )}
    </div>
  );
}
