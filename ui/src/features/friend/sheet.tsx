import "./sheet.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { FriendRequest, GameChoice } from "../../bindings";
import { dismissBanner } from "../../kit/banner";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { closeTop, open, Sheet } from "../../kit/layers";
import { useShiftGuard } from "../../kit/shifts";
import { send } from "../../platform/backend";
import { showBoard } from "../../play/actions";
import { sectionsOf } from "../../play/sheets";
import { report, view } from "../../play/store";
import { describeChoice, GameChooser, likelyChoice } from "../../shared/game-chooser";
import { LinkField } from "../../shared/link-field";
import { Way } from "../../shared/way";
import { t } from "../../strings";
import { Games } from "./games";
import { attemptEnded } from "./requests";
import { isSheetOpen, waits } from "./state";
import { describe, isOfTheServer, Trouble } from "./trouble";

/** The game of the next invitation, once the player has chosen one. */
const chosen = signal<GameChoice | null>(null);
const choice = (): GameChoice => chosen.value ?? likelyChoice();

const tell = (request: FriendRequest) => send({ type: "friend", request });

/** Every way to play a friend, and the games that are under way. */
export function FriendSheet(): JSX.Element {
  /** What is waiting for the server. */
  const [busy, setBusy] = useState<"invite" | "tryAgain" | "field" | null>(null);
  useLayoutEffect(() => {
    const setOpen = (open: boolean) => {
      void tell({ kind: "list", open }).catch(report);
      isSheetOpen.value = open;
    };
    setOpen(true);
    return () => setOpen(false);
  }, []);

  const attempt = async (request: Extract<FriendRequest, { kind: "invite" | "tryAgain" }>) => {
    if (busy) return;
    dismissBanner("command");
    setBusy(request.kind);
    await tell(request).then(arrive, report);
    setBusy(null);
  };
  const invite = () => attempt({ kind: "invite", game: choice() });
  const openTyped = (text: string) => {
    setBusy("field");
    return follow(text).finally(() => setBusy(null));
  };

  const { games, failure } = view.value.friend;
  const trouble = busy === "field" ? null : failure;
  const lacksServer = trouble !== null && isOfTheServer(trouble);
  const others = games.filter((game) => !waits(game));
  return (
    <Sheet title={t("mode-friend")}>
      <div class="friend-news" ref={useShiftGuard()}>
        {trouble && <Trouble failure={trouble} onRetry={() => attempt({ kind: "tryAgain" })} />}
        {busy === "tryAgain" && <p role="status">{t("friend-connecting")}</p>}
        {lacksServer && <OtherWays />}
        <Games title={t("friend-games-waiting")} games={games.filter(waits)} />
      </div>
      <div class="friend-invite">
        <p>{t("friend-about")}</p>
        <Way
          icon={choice().game === "rivals" ? "pearl" : "seeds"}
          title={describeChoice(choice())}
          note={t("friend-change-game")}
          onPress={() => open(<ChoiceSheet onInvite={invite} />)}
        />
        <Button
          kind="primary"
          icon="link"
          label={t(busy === "invite" ? "friend-connecting" : "friend-invite-one")}
          disabled={busy !== null}
          onPress={invite}
        />
      </div>
      <LinkField label={t("friend-field")} takesCode open={openTyped} />
      <div class="friend-news" ref={useShiftGuard()}>
        <Games title={t("friend-games")} games={others} />
      </div>
      {!lacksServer && <OtherWays />}
    </Sheet>
  );
}

/** Goes to the board once the server has seated the player, unless they have gone on meanwhile. */
async function arrive(): Promise<void> {
  await attemptEnded();
  if (isSheetOpen.peek() && !view.peek().friend.failure) showBoard();
}

/** Opens a code or a link. What is wrong with the code itself is given back, to be said beside it. */
async function follow(text: string): Promise<string | undefined> {
  await tell({ kind: "dismiss" });
  await send({ type: "openLink", text });
  await arrive();
  const { failure } = view.peek().friend;
  if (!failure || isOfTheServer(failure) || !isSheetOpen.peek()) return undefined;
  await tell({ kind: "dismiss" });
  return describe(failure);
}

function OtherWays(): JSX.Element {
  return (
    <Section title={t("friend-other-ways")}>
      <div class="spread">
        {sectionsOf("friendWay").map((Other) => (
          <Other key={Other} />
        ))}
      </div>
    </Section>
  );
}

function ChoiceSheet({ onInvite }: { onInvite(): unknown }): JSX.Element {
  const invite = () => {
    closeTop();
    onInvite();
  };
  const choose = (game: GameChoice) => {
    chosen.value = game;
  };
  return (
    <Sheet
      title={t("friend-choose-game")}
      footer={<Button kind="primary" icon="link" label={t("friend-invite-one")} onPress={invite} />}
    >
      <div class="stack">
        <GameChooser value={choice()} onChange={choose} />
      </div>
    </Sheet>
  );
}
