/** The two halves of an exchange: the player's link going out, and the friend's coming in. */

import type { JSX } from "preact";
import { Button } from "../../kit/controls";
import { Gone } from "../../kit/gone";
import { closeTop, Sheet } from "../../kit/layers";
import { perform, view } from "../../play/store";
import { LinkField } from "../../shared/link-field";
import { t } from "../../strings";
import { HeldLink } from "./held-link";

export function SendSheet(): JSX.Element {
  const { detail, ending, sowings } = view.value.table;
  if (detail.kind !== "byMessage" || !detail.link) return <Gone />;
  const stage = ending ? "ending" : sowings === 0 ? "start" : "turn";
  const markSent = () => perform({ type: "byMessage", request: { kind: "sent" } });
  const done = () => markSent().then(closeTop);
  return (
    <Sheet
      title={t(ending ? "by-message-send-ending" : "by-message-send")}
      footer={<Button icon="check" label={t("by-message-done")} onPress={done} />}
    >
      <div class="stack">
        <p>{t("by-message-send-about", { stage })}</p>
        <HeldLink link={detail.link} text={t("by-message-text", { stage })} onShared={markSent} />
      </div>
    </Sheet>
  );
}

export function ReplySheet(): JSX.Element {
  return (
    <Sheet title={t("by-message-reply")}>
      <div class="stack">
        <p>{t("by-message-reply-about")}</p>
        <LinkField label={t("by-message-reply-link")} />
      </div>
    </Sheet>
  );
}
