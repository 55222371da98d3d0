import "./way.css";
import type { JSX } from "preact";
import { Icon, type IconName } from "../kit/icon";
import { WaitingBadge } from "../play/waiting";
import { t } from "../strings";

interface WayProps {
  icon: IconName;
  title: string;
  note: string;
  /** How many games wait for the player there. */
  waiting?: number;
  onPress(): unknown;
}

/** A row that leads to a way to play a friend. */
export function Way({ icon, title, note, waiting = 0, onPress }: WayProps): JSX.Element {
  return (
    <button type="button" class="card way" onClick={onPress}>
      <Icon name={icon} />
      <span>
        <b>{title}</b>
        <span class="note">{waiting > 0 ? t("games-waiting", { count: waiting }) : note}</span>
      </span>
      <Icon name="forward" />
      <WaitingBadge count={waiting} />
    </button>
  );
}
