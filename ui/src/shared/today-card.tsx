import "./today-card.css";
import type { ComponentChildren, JSX } from "preact";

interface TodayCardProps {
  art: ComponentChildren;
  /** What kind of thing it offers, and which. */
  kind: string;
  title?: string;
  note?: ComponentChildren;
  onPress(): unknown;
}

/** One of the things that Home offers for today. It has its size before its words arrive. */
export function TodayCard({ art, kind, title, note, onPress }: TodayCardProps): JSX.Element {
  return (
    <button type="button" class="card today-card" onClick={onPress}>
      <span class="today-art">{art}</span>
      <span class="note today-kind">{kind}</span> <b>{title}</b> <span class="note">{note}</span>
    </button>
  );
}
