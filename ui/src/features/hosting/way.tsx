import type { JSX } from "preact";
import { inDesktopShell } from "../../platform/host";
import { openSheet } from "../../play/sheets";
import { Way } from "../../shared/way";
import { t } from "../../strings";

export function HostingWay(): JSX.Element | null {
  if (!inDesktopShell) return null;
  const [title, note] = [t("hosting"), t("hosting-about")];
  return <Way icon="wifi" title={title} note={note} onPress={() => openSheet("hosting")} />;
}
