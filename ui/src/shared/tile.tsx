import "./tile.css";
import type { JSX } from "preact";
import { Icon, type IconName } from "../kit/icon";
import { WaitingBadge } from "../play/waiting";
import { t } from "../strings";

interface TileProps {
  icon: IconName;
  colour: string;
  title: string;
  note?: string;
  /** How many games wait for the player there. */
  waiting?: number;
  onPress(): unknown;
}

/** A way in, under a coloured stone. Several stand in a `.tiles`. */
export function Tile({ icon, colour, title, note, waiting = 0, onPress }: TileProps): JSX.Element {
  return (
    <button type="button" class="card tile" style={{ "--stone": colour }} onClick={onPress}>
      <span class="tile-stone">
        <Icon name={icon} />
      </span>
      <b>{title}</b> {note && <span class="note">{note}</span>}
      {waiting > 0 && <span class="unseen">{t("games-waiting", { count: waiting })}</span>}
      <WaitingBadge count={waiting} />
    </button>
  );
}
