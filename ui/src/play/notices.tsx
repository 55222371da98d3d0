import "./notices.css";
import type { JSX } from "preact";
import { Button } from "../kit/controls";
import { Icon } from "../kit/icon";
import { OnlineBanner } from "../online/banner";
import { perform, problem, view } from "../store";
import { t } from "../text";

/** Warnings about stored data. One that still holds cannot be dismissed. */
export function Notices(): JSX.Element {
  const dismiss = () => perform({ type: "dismissNotices" });
  const forget = () => {
    problem.value = null;
  };
  return (
    <div class="notices" role="alert">
      {view.value.notices.map((notice) => (
        <Banner
          key={notice.kind}
          text={t(`notice-${notice.kind}`, notice)}
          onDismiss={notice.kind === "restored" || notice.kind === "lost" ? dismiss : undefined}
        />
      ))}
      {problem.value && <Banner text={problem.value} onDismiss={forget} />}
      <OnlineBanner />
    </div>
  );
}

function Banner({ text, onDismiss }: { text: string; onDismiss?(): unknown }): JSX.Element {
  return (
    <div class="notice">
      <Icon name="warning" />
      <p>{text}</p>
      {onDismiss && <Button kind="round" icon="close" label={t("dismiss")} onPress={onDismiss} />}
    </div>
  );
}
