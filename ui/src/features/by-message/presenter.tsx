import "./presenter.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../kit/controls";
import { Icon } from "../../kit/icon";
import { open } from "../../kit/layers";
import { playAgain } from "../../play/actions";
import { falling } from "../../play/director";
import { UndoButton } from "../../play/play-screen";
import type { Presenter, TableOf } from "../../play/presenter";
import { narratorOf } from "../../play/presenters";
import { ResultCard } from "../../play/result-card";
import { RivalStrip } from "../../play/rival-strip";
import { openSheet, preloadSheets } from "../../play/sheets";
import { gameName } from "../../shared/variants";
import { t } from "../../strings";
import { ReplySheet, SendSheet } from "./turn-sheets";

type Table = TableOf<"byMessage">;

export const presenter: Presenter<Table> = {
  names: () => ({ s: t("you"), n: t("by-message-friend") }),
  Header,
  Tools,
  Result,
  status(table) {
    const { detail, ending } = table;
    if (ending) return undefined;
    if (!detail.link) return narratorOf(table).firstReply();
    if (detail.isSent) return t("by-message-waiting");
    return t(table.sowings === 0 ? "by-message-send-start" : "by-message-send-now");
  },
  newGame: () => openSheet("byMessage"),
};

function Header({ table }: { table: Table }): JSX.Element {
  useEffect(preloadSheets, []);
  const { surprise } = table.detail;
  return (
    <RivalStrip
      portrait={
        <span class="by-message-seal">
          <Icon name="mail" />
        </span>
      }
      name={t("by-message-friend")}
      caption={gameName(table.rules, table.layout)}
      says={surprise ? t(`by-message-${surprise}`) : t("by-message")}
    />
  );
}

function Tools({ table }: { table: Table }): JSX.Element {
  const { link, isSent } = table.detail;
  const send = () => open(<SendSheet />);
  const paste = () => open(<ReplySheet />);
  const resend = <Button icon="share" label={t("by-message-again")} onPress={send} />;
  const reply = <Button icon="mail" label={t("by-message-reply")} onPress={paste} />;
  if (table.ending) return !link ? reply : isSent ? resend : <UndoButton />;
  if (link && isSent) {
    return (
      <>
        {resend}
        {reply}
      </>
    );
  }
  const isReady = link !== null && !falling.value;
  return (
    <>
      <UndoButton />
      <Button
        kind={isReady ? "primary" : "plain"}
        icon="share"
        label={t("by-message-send")}
        disabled={!isReady}
        onPress={send}
      />
    </>
  );
}

function Result({ table }: { table: Table }): JSX.Element {
  const { link, isSent } = table.detail;
  const button =
    link && !isSent ? (
      <Button
        kind="primary"
        icon="share"
        label={t("by-message-send-ending")}
        onPress={() => open(<SendSheet />)}
      />
    ) : (
      <Button kind="primary" icon="again" action="again" label={t("rematch")} onPress={playAgain} />
    );
  return <ResultCard table={table} buttons={button} />;
}
