import type { JSX } from "preact";
import type { WrittenLink } from "../../bindings";
import { ShareLink } from "../../shared/share-link";
import { t } from "../../strings";

interface HeldLinkProps {
  link: WrittenLink;
  text: string;
  onShared?(): unknown;
}

/** A link that holds a game, and what the friend needs to open it. */
export function HeldLink({ link, text, onShared }: HeldLinkProps): JSX.Element {
  if (link.tooLong) return <p class="note">{t("by-message-too-long")}</p>;
  return (
    <>
      <ShareLink link={link.address} text={text} onShared={onShared} />
      {link.needsApp && <p class="note">{t("by-message-needs-app")}</p>}
    </>
  );
}
