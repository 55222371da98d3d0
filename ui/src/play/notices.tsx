import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { JobFailure, Notice } from "../bindings";
import { Banner } from "../kit/banner";
import { Button } from "../kit/controls";
import { useShiftGuard } from "../kit/shifts";
import { list, sentences, t } from "../strings";
import { perform, view } from "./store";

const PAST: readonly Notice["kind"][] = ["restored", "lost", "setAside"];

const retry = () => perform({ type: "retrySearches" });

/** Warnings about stored data, or a search. One that still holds cannot be dismissed. */
export function Notices(): JSX.Element {
  const dismiss = () => perform({ type: "dismissNotices" });
  return (
    <div class="notices" role="alert" ref={useShiftGuard()}>
      {view.value.notices.map((notice) =>
        notice.kind === "searchFailed" ? (
          <SearchFailed key={notice.kind} failure={notice.failure} />
        ) : (
          <Banner
            key={notice.kind}
            text={wordsFor(notice)}
            onDismiss={PAST.includes(notice.kind) ? dismiss : undefined}
          />
        ),
      )}
    </div>
  );
}

function SearchFailed({ failure }: { failure: JobFailure }): JSX.Element {
  useEffect(() => {
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, []);
  return (
    <Banner text={t(`search-failed-${failure}`)}>
      <Button kind="quiet" label={t("search-retry")} onPress={retry} />
    </Banner>
  );
}

function wordsFor(notice: Exclude<Notice, { kind: "searchFailed" }>): string {
  if (notice.kind === "setAside") {
    return t("notice-setAside", { parts: list(notice.parts.map((part) => t(`part-${part}`))) });
  }
  const trouble = "trouble" in notice && notice.trouble;
  return sentences(t(`notice-${notice.kind}`), trouble && t(`trouble-${trouble}`));
}
