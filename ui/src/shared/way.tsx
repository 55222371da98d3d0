import "./way.css";
import type { JSX } from "preact";
import { Icon, type IconName } from "../kit/icon";

interface WayProps {
  icon: IconName;
  title: string;
  note: string;
  onPress(): unknown;
}

/** A row that leads to a way to play a friend. */
export function Way({ icon, title, note, onPress }: WayProps): JSX.Element {
  return (
    <button type="button" class="card way" onClick={onPress}>
      <Icon name={icon} />
      <span>
        <b>{title}</b>
        <span class="note">{note}</span>
      </span>
      <Icon name="forward" />
    </button>
  );
}
