import "./sheet.css";
import { Fragment, type JSX } from "preact";
import { Sheet } from "../../kit/layers";
import { isApple, isBrowserVersion, isPhone } from "../../platform/host";
import { SHORTCUTS } from "../../platform/shortcuts";
import { t } from "../../strings";

const KEYS = [
  "digits",
  "arrows",
  "enter",
  "undo",
  "hint",
  "board",
  "step",
  "fault",
  "new",
  "menu",
  "close",
  "list",
] as const;

export function KeysSheet(): JSX.Element {
  const own = KEYS.map((key) => ({ keys: t(`key-${key}`), does: t(`key-${key}-does`) }));
  return (
    <Sheet title={t("keys")}>
      <dl class="keys">
        {[...own, ...listShortcuts()].map(({ keys, does }) => (
          <Fragment key={keys}>
            <dt>
              <kbd dir="auto">{keys}</kbd>
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
      <p class="note">{t("keys-screen-reader")}</p>
    </Sheet>
  );
}

/** This system's shortcuts in words. */
function listShortcuts(): { keys: string; does: string }[] {
  const chord = (key: string) => t(isApple ? "chord-command" : "chord-control", { key });
  const list = SHORTCUTS.map(({ key, label }) => ({
    keys: chord(key.toUpperCase()),
    does: t(label),
  }));
  if (isPhone || isBrowserVersion) return list;
  const fullScreen = t(isApple ? "chord-full-screen-apple" : "chord-full-screen");
  return [
    ...list,
    { keys: fullScreen, does: t("shortcut-full-screen") },
    { keys: chord("Q"), does: t("shortcut-quit") },
  ];
}
