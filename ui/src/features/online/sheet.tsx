import "./online.css";
import type { ComponentChildren, ComponentProps, JSX, VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Button } from "../../kit/controls";
import type { IconName } from "../../kit/icon";
import { closeTop, open, Sheet } from "../../kit/layers";
import { t } from "../../strings";
import { describe, forgetOutcome, online, outcome, requestQuietly, tell } from "./request";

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
  forgetOutcome();
  void requestQuietly({ kind: "connect" });
}

/** Closes the top sheet, and has the one under it say `text`. */
export function closeWith(text: string): void {
  closeTop();
  // After the sheet has gone, which clears the last outcome.
  setTimeout(() => tell(text));
}

export function Outcome({ withConnection }: { withConnection?: boolean }): JSX.Element {
  useLayoutEffect(() => {
    forgetOutcome();
    return forgetOutcome;
  }, []);
  const down = withConnection && online.value.problem;
  const told = down ? { text: describe(down), failed: true } : outcome.value;
  return (
    <div class="outcome" role="alert">
      {told && (
        <div class={told.failed ? "card failed" : "card"}>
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
