import "./players.css";
import type { ComponentChildren, JSX } from "preact";
import type { FriendStatus, PlayerCard } from "../../bindings";
import { open } from "../../kit/layers";
import { figure, labels, t } from "../../strings";
import { Portrait } from "./portraits";
import { ProfileSheet } from "./profile";
import { rankOf } from "./rank";

interface PlayerRowProps {
  player: PlayerCard;
  /** Before the portrait. */
  place?: number;
  /** In place of the level. */
  status?: FriendStatus;
  current?: boolean;
  /** Leaves out the rating, where that is shown beside the row. */
  rankless?: boolean;
  children?: ComponentChildren;
}

/** An item of a `List`. Pressing it opens the player's profile. */
export function PlayerRow(props: PlayerRowProps): JSX.Element {
  const { player, status } = props;
  return (
    <li aria-current={props.current} data-status={status}>
      <button type="button" class="player" onClick={() => open(<ProfileSheet player={player} />)}>
        {props.place && <span class="place">{figure(props.place)}</span>}
        <Portrait look={player.portrait} name={player.name} />
        <span>
          <b dir="auto">{player.name}</b>
          <span class="note">
            {labels(
              !props.rankless && rankOf(player),
              status ? t("friend-status", { status }) : t("player-level", player),
            )}
          </span>
        </span>
      </button>
      {props.children}
    </li>
  );
}
