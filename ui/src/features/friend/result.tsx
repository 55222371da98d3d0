import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { FriendDetail } from "../../bindings";
import { Button } from "../../kit/controls";
import { playSound } from "../../platform/sound";
import { person } from "../../play/person";
import type { TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { openSheet } from "../../play/sheets";
import { t } from "../../strings";
import { ChallengeButton } from "./details";
import { useHoldOnNews } from "./hold";
import { labelOfLeaving, leave, request } from "./requests";
import { hasScore, nameOf, namesOf, scoreOf, youOf } from "./seats";
import { closedBy, offerOf, resignationOf, troubleOf } from "./status";

export function Result({ table }: { table: TableOf<"friend"> }): JSX.Element {
  const { detail } = table;
  const { result, stage, seats } = detail;
  const you = youOf(detail);
  const cause = resignationOf(detail);
  const winner = cause ? result?.winner : undefined;
  useEffect(() => {
    if (winner && you) playSound(winner === you ? "win" : "loss");
  }, [winner, you]);
  const gone = [seats.s, seats.n].find((seat) => seat?.presence === "left");
  useHoldOnNews(".result", [detail.rematch === "n", detail.declined, !gone, stage].join());

  if (stage === "closed") {
    const [title, why] = [t("friend-closed"), closedBy(detail)];
    return (
      <ResultCard table={table} title={title} cause={why} buttons={<Ends detail={detail} />} />
    );
  }
  const verdict = winner
    ? t("verdict-win", person(winner, you, namesOf(detail)))
    : t("friend-called-off");
  const news = gone
    ? t("friend-left", { name: nameOf(gone) })
    : (troubleOf(detail) ?? offerOf(detail));
  return (
    <ResultCard
      table={table}
      won={winner ? winner === you : undefined}
      title={cause && verdict}
      cause={cause}
      buttons={you && !gone ? <Offers detail={detail} /> : <Ends detail={detail} />}
    >
      {hasScore(detail) && <p class="friend-score">{scoreOf(detail)}</p>}
      {news && <p class="note">{news}</p>}
    </ResultCard>
  );
}

function Offers({ detail }: { detail: FriendDetail }): JSX.Element {
  const decline = () => request({ kind: "rematch", step: "decline" });
  return (
    <>
      <Rematch detail={detail} />
      {detail.rematch === "n" && <Button label={t("friend-decline")} onPress={decline} />}
      {detail.rematch === null && <ChallengeButton detail={detail} />}
    </>
  );
}

/** For whoever cannot ask for a rematch. */
function Ends({ detail }: { detail: FriendDetail }): JSX.Element {
  return (
    <>
      <Button kind="primary" label={t("mode-friend")} onPress={() => openSheet("friend")} />
      <Button label={labelOfLeaving(detail)} onPress={() => leave(detail)} />
    </>
  );
}

function Rematch(props: { detail: FriendDetail }): JSX.Element {
  const { rematch, canRematch } = props.detail;
  const step = rematch === "s" ? "withdraw" : rematch ? "accept" : "ask";
  const onPress = () => request({ kind: "rematch", step });
  if (step === "withdraw") return <Button label={t("friend-withdraw")} onPress={onPress} />;
  return (
    <Button
      kind="primary"
      icon="again"
      action="again"
      label={t(rematch ? "friend-accept" : "rematch")}
      disabled={!rematch && !canRematch}
      onPress={onPress}
    />
  );
}
