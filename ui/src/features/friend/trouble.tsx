import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FriendFailure, FriendProblem } from "../../bindings";
import { Button } from "../../kit/controls";
import { send } from "../../platform/backend";
import { openSheet } from "../../play/sheets";
import { report, view } from "../../play/store";
import { t } from "../../strings";
import { isSheetOpen } from "./state";

/** With one of these, a way that needs no server may still work. */
const OF_THE_SERVER: readonly FriendProblem[] = [
  "noServer",
  "unreachable",
  "untrusted",
  "insecure",
  "dropped",
  "garbled",
  "serverTooOld",
  "appTooOld",
  "busy",
];

/** Asking again cannot help with these. */
const LASTING: readonly FriendProblem[] = [
  "insecure",
  "wrongCode",
  "lapsed",
  "withdrawn",
  "lacksGame",
];

export function isOfTheServer({ problem }: FriendFailure): boolean {
  return OF_THE_SERVER.includes(problem);
}

export function describe({ attempt, problem }: FriendFailure): string {
  const needsLink = attempt === "join" && problem === "noServer";
  return t(needsLink ? "friend-needs-link" : `friend-problem-${problem}`);
}

function dismiss(): void {
  void send({ type: "friend", request: { kind: "dismiss" } }).catch(report);
}

/** The failure goes, since trying it again would ask the same server. */
function chooseServer(): void {
  dismiss();
  openSheet("server");
}

/** Why an invitation could not be made or taken. Once seen, it goes with its sheet. */
export function Trouble({
  failure,
  onRetry,
}: {
  failure: FriendFailure;
  onRetry(): unknown;
}): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (card.current?.closest(".covered")) return;
    card.current?.scrollIntoView({ block: "nearest" });
    return () => {
      if (isSheetOpen.peek() || !view.peek().friend.failure) return;
      dismiss();
    };
  }, []);
  const { attempt, problem, server } = failure;
  const host = isOfTheServer(failure) && server?.split("/")[2];
  // A link names its own server, so choosing another would not help it.
  const mayChooseServer = problem === "noServer" || (attempt === "invite" && host);
  const mayRetry = problem !== "noServer" && !LASTING.includes(problem);
  return (
    <div class="card friend-trouble" ref={card}>
      <p role="alert">
        <b>{t("friend-failed", { attempt })}</b>
        {describe(failure)}
        {host && <span class="note">{t("friend-server", { host })}</span>}
      </p>
      {mayChooseServer && <Button label={t("friend-choose-server")} onPress={chooseServer} />}
      {mayRetry && <Button label={t("friend-retry")} onPress={onRetry} />}
    </div>
  );
}
