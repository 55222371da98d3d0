import type { ComponentChildren, JSX } from "preact";
import type { PlayerCard } from "../../bindings";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { open } from "../../kit/layers";
import { languageTag, t } from "../../strings";
import { ChallengeSheet } from "./challenge";
import { Form } from "./form";
import { Offers } from "./offers";
import { PlayerRow } from "./player";
import { online, request, tell } from "./request";
import { List, OnlineSheet } from "./sheet";

type Dealing = "addFriend" | "removeFriend" | "unblock";

export function FriendsSheet(): JSX.Element | null {
  if (!online.value.account) return null;
  const { friends, incoming, outgoing, blocked } = online.value.friends;
  const away = (friend: (typeof friends)[number]) => Number(friend.status === "offline");
  return (
    <OnlineSheet title={t("friends")}>
      <Offers />
      <Form inline fields={["friend"]} submit={t("friend-add")} onSubmit={add} />
      <Group title={t("friends-incoming")} players={incoming}>
        {(player) => (
          <span class="answers">
            {act("addFriend", t("online-accept"), player)}
            {act("removeFriend", t("online-decline"), player)}
          </span>
        )}
      </Group>
      <Section title={t("friends-yours")}>
        {friends.length === 0 ? (
          <p class="note">{t("friends-none")}</p>
        ) : (
          <List>
            {[...friends]
              .sort(
                (one, other) =>
                  away(one) - away(other) ||
                  one.player.name.localeCompare(other.player.name, languageTag()),
              )
              .map(({ player, status }) => (
                <PlayerRow key={player.id} player={player} status={status}>
                  {status === "online" && (
                    <Button
                      kind="primary"
                      label={t("challenge")}
                      onPress={() => open(<ChallengeSheet player={player} />)}
                    />
                  )}
                </PlayerRow>
              ))}
          </List>
        )}
      </Section>
      <Group title={t("friends-outgoing")} players={outgoing}>
        {(player) => act("removeFriend", t("online-withdraw"), player)}
      </Group>
      <Group title={t("friends-blocked")} players={blocked}>
        {(player) => act("unblock", t("unblock"), player)}
      </Group>
    </OnlineSheet>
  );
}

/** For a child, who has no Friends screen to find them in. */
export function BlockedSheet(): JSX.Element {
  const { blocked } = online.value.friends;
  return (
    <OnlineSheet title={t("blocked")}>
      <Group title={t("friends-blocked")} players={blocked}>
        {(player) => act("unblock", t("unblock"), player)}
      </Group>
      {blocked.length === 0 && <p>{t("blocked-none")}</p>}
    </OnlineSheet>
  );
}

function act(kind: Dealing, label: string, { id }: PlayerCard): JSX.Element {
  return <Button label={label} onPress={() => request({ kind, player: id })} />;
}

async function add({ friend }: { friend: string }): Promise<void> {
  const found = await request({ kind: "findPlayer", name: friend.trim() });
  if (found?.kind !== "profile") return;
  const { id, name } = found.profile.player;
  const isFriend = () => online.value.friends.friends.some(({ player }) => player.id === id);
  if (isFriend()) return tell(t("friend-already", { name }));
  if (await request({ kind: "addFriend", player: id })) {
    tell(t(isFriend() ? "friend-made" : "friend-added", { name }));
  }
}

interface GroupProps {
  title: string;
  players: PlayerCard[];
  children(player: PlayerCard): ComponentChildren;
}

function Group({ title, players, children }: GroupProps): JSX.Element | null {
  if (players.length === 0) return null;
  return (
    <Section title={title}>
      <List>
        {players.map((player) => (
          <PlayerRow key={player.id} player={player}>
            {children(player)}
          </PlayerRow>
        ))}
      </List>
    </Section>
  );
}
