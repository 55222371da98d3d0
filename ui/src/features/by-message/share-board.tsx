import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../../bindings";
import { Section } from "../../kit/fields";
import { Sheet } from "../../kit/layers";
import { ask } from "../../platform/backend";
import { report } from "../../play/store";
import { t } from "../../strings";
import { HeldLink } from "./held-link";

/** Links to the game and the position that were on the board when it was opened. */
export function ShareBoardSheet(): JSX.Element {
  const [links, setLinks] = useState<Extract<Reply, { type: "links" }>>();
  useEffect(() => void ask({ type: "listLinks" }, "links").then(setLinks, report), []);
  return (
    <Sheet title={t("share-board")}>
      <p>{t("share-board-about")}</p>
      {(["game", "position"] as const).map((what) => {
        const link = links?.[what];
        return (
          link && (
            <Section key={what} title={t(`share-${what}`)}>
              <HeldLink link={link} text={t(`share-${what}-text`)} />
            </Section>
          )
        );
      })}
    </Sheet>
  );
}
