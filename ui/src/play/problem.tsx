import "./notices.css";
import type { JSX } from "preact";
import { Button } from "../kit/controls";
import { Icon } from "../kit/icon";
import { t } from "../strings";
import { problem } from "./store";

/** What went wrong last. It stands at the top of whatever is open, so it is always in sight. */
export function Problem(): JSX.Element | null {
  const forget = () => {
    problem.value = null;
  };
  if (!problem.value) return null;
  return (
    <div role="alert">
      <Banner text={problem.value} onDismiss={forget} />
    </div>
  );
}

export function Banner({ text, onDismiss }: { text: string; onDismiss?(): unknown }): JSX.Element {
  return (
    <div class="notice">
      <Icon name="warning" />
      <p>{text}</p>
      {onDismiss && <Button kind="round" icon="close" label={t("dismiss")} onPress={onDismiss} />}
    </div>
  );
}
