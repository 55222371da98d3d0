import "./share-link.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../kit/controls";
import { explain } from "../platform/failure";
import { copyText } from "../platform/files";
import { canShare, shareLink } from "../platform/share";
import { t, unmarked } from "../strings";

interface ShareLinkProps {
  link: string;
  /** A sentence that goes with the link through the system's share sheet. */
  text: string;
  /** Marks the link as `data-invite-link`. */
  isInvitation?: boolean;
  /** The link was copied, or given to a share sheet that was not cancelled. */
  onShared?(): unknown;
}

/** A link as text, and the ways to pass it on. */
export function ShareLink({ link, text, isInvitation, onShared }: ShareLinkProps): JSX.Element {
  const [told, setTold] = useState<{ link: string; failure?: string } | null>(null);
  const outcome = told?.link === link ? told : null;
  const isCopied = outcome !== null && !outcome.failure;
  const fail = (cause: unknown) => setTold({ link, failure: explain(cause) });
  const share = () => {
    setTold(null);
    return shareLink(link, unmarked(text)).then((isShared) => isShared && onShared?.(), fail);
  };
  const copy = () =>
    copyText(link).then(() => {
      setTold({ link });
      onShared?.();
    }, fail);
  return (
    <div class="share-link">
      <input
        class="text-input"
        dir="ltr"
        readOnly
        value={link}
        aria-label={t("share-link")}
        data-invite-link={isInvitation ? link : undefined}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons">
        {canShare() && <Button kind="primary" icon="share" label={t("share")} onPress={share} />}
        <Button
          kind={canShare() ? "plain" : "primary"}
          icon={isCopied ? "check" : "copy"}
          label={t(isCopied ? "share-copied" : "share-copy")}
          onPress={copy}
        />
      </div>
      <p class={outcome?.failure ? "note failure" : "unseen"} role="status">
        {outcome && (outcome.failure ?? t("share-copied-said"))}
      </p>
    </div>
  );
}
