import "./settings.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dismissBanner, raiseBanner } from "../../kit/banner";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { open } from "../../kit/layers";
import { BACKUP_EXTENSION, openBackupFile, saveRecordFile } from "../../platform/files";
import { openSheet } from "../../play/sheets";
import { report, view } from "../../play/store";
import { playerName } from "../../shared/player-name";
import { list, t } from "../../strings";
import { request } from "./request";
import { RestoredSheet } from "./restored";

export function HouseholdSettings(): JSX.Element {
  const [isRestoring, setRestoring] = useState(false);
  const restore = async () => {
    dismissBanner("command");
    const text = await openBackupFile(t("backup-kind"), view.value.household.mostBackupBytes);
    if (text === null) return;
    // Thousands of games take seconds.
    setRestoring(true);
    const reply = await request({ kind: "restore", text }).finally(() => setRestoring(false));
    if (reply.type === "restored") open(<RestoredSheet restored={reply.players} />);
  };
  return (
    <Section title={t("household-title")}>
      <div class="household-tools">
        <Button icon="people" label={t("players")} onPress={() => openSheet("players")} />
        <Button icon="save" label={t("backup-make")} onPress={() => backUp().catch(report)} />
        <Button
          icon="folder"
          label={t(isRestoring ? "backup-restoring" : "backup-restore")}
          disabled={isRestoring}
          // Older browsers never say that their picker was cancelled, so the button does not wait.
          onPress={() => void restore().catch(report)}
        />
      </div>
      <p class="note">{t("backup-about")}</p>
    </Section>
  );
}

async function backUp(): Promise<void> {
  dismissBanner("command");
  const reply = await request({ kind: "backUp" });
  const name = `mancala-${today()}${BACKUP_EXTENSION}`;
  if (reply.type === "backup" && (await saveRecordFile(name, reply.text, t("backup-kind")))) {
    const { players } = view.value.household;
    const names = players
      .filter(({ number }) => reply.damaged.includes(number))
      .map((it) => playerName(it));
    raiseBanner(
      "command",
      names.length > 0
        ? { text: t("backup-made-in-part", { names: list(names) }) }
        : { text: t("backup-made"), news: "check" },
    );
  }
}

/** As 2027-01-31, so that backups sort by date. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
