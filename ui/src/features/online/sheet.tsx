import "./online.css";
import type { ComponentChildren, ComponentProps, JSX, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { banners, dismissBanner, type Told } from "../../kit/banner";
import { Button } from "../../kit/controls";
import type { IconName } from "../../kit/icon";
import { closeTop, open, Sheet } from "../../kit/layers";
import { useCover } from "../../kit/subjects";
import { t } from "../../strings";
import { describe, online, requestQuietly, tell } from "./request";

/** A sheet that says how its requests ended, and when the connection is down. */
export function OnlineSheet(props: ComponentProps<typeof Sheet>): JSX.Element {
  // News can take away the very button that has the focus.
  useEffect(() => {
    const bodies = [...document.querySelectorAll<HTMLElement>(".sheet-body")];
    if (document.activeElement === document.body) bodies.at(-1)?.focus();
  });
  return (
    <Sheet {...props}>
      {props.children}
      <Outcome withConnection />
    </Sheet>
  );
}

export function connect(): void {
  dismissBanner("screen");
  void requestQuietly({ kind: "connect" });
}

/** Closes the top sheet, and has the one under it say `text`. */
export function closeWith(text: string): void {
  closeTop();
  // After the sheet has gone, which takes its banner along.
  setTimeout(() => tell(text));
}

/** The subject of a sheet that has its own place for how a request ended. */
export const OUTCOME = Symbol();

export function Outcome({ withConnection }: { withConnection?: boolean }): JSX.Element {
  useCover(OUTCOME);
  const down = withConnection && online.value.problem;
  const told: Told | undefined = down ? { text: describe(down) } : banners.value.screen;
  return (
    <div class="outcome" role="alert">
      {told && (
        <div class={told.news ? "card" : "card failed"}>
          <p>{told.text}</p>
          {down && <Button label={t("online-retry")} onPress={connect} />}
        </div>
      )}
    </div>
  );
}

export function Link(props: { icon: IconName; label: string; sheet: VNode }): JSX.Element {
  return <Button kind="quiet" {...props} onPress={() => open(props.sheet)} />;
}

export function Dolla({ amount }: { amount: number }): JSX.Element {
  return <b class="dolla">{t("dolla", { amount })}</b>;
}

export function List(props: { children: ComponentChildren }): JSX.Element {
  return <ul class="players">{props.children}</ul>;
}
