import "./invitation.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { FriendDetail } from "../../bindings";
import { Button } from "../../kit/controls";
import { boardInSight, hasLayers, open, Sheet } from "../../kit/layers";
import { vibrate } from "../../platform/haptics";
import { playSound } from "../../platform/sound";
import { holdTaps } from "../../platform/taps";
import { showBoard } from "../../play/actions";
import type { TableOf } from "../../play/presenter";
import { view } from "../../play/store";
import { describeChoice } from "../../shared/game-chooser";
import { QrCode } from "../../shared/qr-code";
import { ShareLink } from "../../shared/share-link";
import { sentences, t } from "../../strings";
import { lapseOf } from "./details";
import { leave } from "./requests";
import { hasFreeSeat, nameOf } from "./seats";
import { afterCommands, onBoard } from "./state";

export function openInvitation(): void {
  const detail = onBoard();
  if (detail && hasFreeSeat(detail) && !hasLayers()) open(<InvitationSheet id={detail.id} />);
}

/** Shows the invitation when a game that nobody has begun comes to the board, and greets the friend. */
export function useInvitation({ detail, sowings }: TableOf<"friend">): void {
  const isFree = hasFreeSeat(detail);
  const isUnused = isFree && sowings === 0;
  // Once for each game that comes, so that it stays aside when it is put aside.
  useEffect(() => {
    let isWanted = isUnused;
    void (async () => {
      await afterCommands();
      // Closing one sheet may be the way to another.
      while (isWanted && hasLayers()) await boardInSight().then(afterCommands);
      if (isWanted) openInvitation();
    })();
    return () => {
      isWanted = false;
    };
  }, [detail.id]);

  const waitedIn = useRef<FriendDetail["id"] | null>(null);
  useEffect(() => {
    if (!isFree && detail.stage === "open" && waitedIn.current === detail.id) {
      playSound({ kind: "freeTurn", side: "s" });
      vibrate("firm");
    }
    waitedIn.current = isFree ? detail.id : null;
  }, [isFree, detail.id, detail.stage]);
}

function InvitationSheet({ id }: { id: FriendDetail["id"] }): JSX.Element | null {
  const detail = onBoard();
  const isSpent = detail?.id !== id || !hasFreeSeat(detail);
  useLayoutEffect(() => {
    if (!isSpent) return;
    showBoard();
    // A finger on its way to Copy would sow a pit.
    holdTaps(document.querySelector("main"));
  }, [isSpent]);
  if (!detail) return null;
  const { invitation, choice, role } = detail;
  const game = choice ? describeChoice(choice) : "";
  return (
    <Sheet title={t("friend-invitation", { role })} footer={<Footer detail={detail} />}>
      <div class="invitation">
        {invitation ? <QrCode link={invitation.link} /> : <div class="invitation-blank" />}
        {invitation && (
          <div class="stack">
            <p>
              <span class="note">{t("friend-code")}</span>
              <b class="invitation-code selectable" dir="ltr">
                {invitation.code}
              </b>
            </p>
            <ShareLink link={invitation.link} text={t("friend-share")} isInvitation />
            {invitation.appOnly && <p class="card">{t("friend-app-only")}</p>}
            <p class="note">
              <b>{game}</b>
              {sentences(t("friend-invitation-about", { role }), lapseOf(detail))}
            </p>
          </div>
        )}
      </div>
    </Sheet>
  );
}

function Footer({ detail }: { detail: FriendDetail }): JSX.Element {
  const { invitation, connection, role, seats } = detail;
  const first = role === "host" && (seats.s ?? seats.n);
  const wait = first
    ? t("friend-first-seated", { name: nameOf(first) })
    : t("friend-waiting", { role });
  const state = connection === "online" ? wait : t("friend-connecting");
  const onward = view.value.table.awaitsPerson ? "friend-begin" : "see-board";
  return (
    <>
      <p class="note invitation-state" role="status">
        {invitation ? state : t("friend-inviting")}
      </p>
      {invitation ? (
        <Button key="onward" label={t(onward)} onPress={showBoard} />
      ) : (
        <Button key="cancel" label={t("cancel")} onPress={() => leave(detail)} />
      )}
    </>
  );
}
