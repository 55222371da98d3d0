import type { JSX } from "preact";
import { openSheet } from "../../play/sheets";
import { Way } from "../../shared/way";
import { t } from "../../strings";
import { waiting } from "./waiting";

export function ByMessageWays(): JSX.Element {
  return (
    <>
      <Way
        icon="mail"
        title={t("by-message")}
        note={t("by-message-note")}
        waiting={waiting()}
        onPress={() => openSheet("byMessage")}
      />
      <Way
        icon="share"
        title={t("share-this-board")}
        note={t("share-this-board-note")}
        onPress={() => openSheet("shareBoard")}
      />
    </>
  );
}
