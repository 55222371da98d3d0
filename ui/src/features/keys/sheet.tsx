import "./sheet.css";
import { Fragment, type JSX } from "preact";
import { Sheet } from "../../kit/layers";
import { listShortcuts } from "../../platform/shortcuts";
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
