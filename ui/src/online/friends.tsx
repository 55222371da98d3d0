import type { ComponentChildren, JSX } from "preact";
import type { PlayerCard } from "../bindings";
import { Button, Section } from "../kit/controls";
import { open } from "../kit/layers";
import { t } from "../text";
import { ChallengeSheet, Challenges } from "./challenge";
import { Form } from "./form";
import { PlayerRow } from "./player";
import { online, request } from "./request";
import { List, OnlineSheet } from "./sheet";

type Dealing = "addFriend" | "removeFriend" | "unblock";

export function FriendsSheet(): JSX.Element | null {
  if (!online.value.account) return null;
  const { friends, incoming, outgoing, blocked } = online.value.friends;
  const away = (friend: (typeof friends)[number]) => Number(friend.status === "offline");
  const act = (kind: Dealing, label: string, { id }: PlayerCard) => (
    <Button label={label} onPress={() => request({ kind, player: id })} />
  );
  return (
    <OnlineSheet title={t("friends")}>
      <Form inline fields={["friend"]} submit={t("friend-add")} onSubmit={add} />
      <Challenges />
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
              .sort((one, other) => away(one) - away(other))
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

async function add({ friend }: { friend: string }): Promise<void> {
  const found = await request({ kind: "findPlayer", name: friend.trim() });
  if (found?.kind !== "profile") return;
  const { id, name } = found.profile.player;
  await request({ kind: "addFriend", player: id }, t("friend-added", { name }));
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
