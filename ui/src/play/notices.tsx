import type { JSX } from "preact";
import type { Notice } from "../bindings";
import { Banner } from "../kit/banner";
import { useShiftGuard } from "../kit/shifts";
import { list, sentences, t } from "../strings";
import { perform, view } from "./store";

const PAST: readonly Notice["kind"][] = ["restored", "lost", "setAside"];

/** Warnings about stored data. One that still holds cannot be dismissed. */
export function Notices(): JSX.Element {
  const dismiss = () => perform({ type: "dismissNotices" });
  return (
    <div class="notices" role="alert" ref={useShiftGuard()}>
      {view.value.notices.map((notice) => (
        <Banner
          key={notice.kind}
          text={wordsFor(notice)}
          onDismiss={PAST.includes(notice.kind) ? dismiss : undefined}
        />
      ))}
    </div>
  );
}

function wordsFor(notice: Notice): string {
  if (notice.kind === "setAside") {
    return t("notice-setAside", { parts: list(notice.parts.map((part) => t(`part-${part}`))) });
  }
  const trouble = "trouble" in notice && notice.trouble;
  return sentences(t(`notice-${notice.kind}`), trouble && t(`trouble-${trouble}`));
}
