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
  status({ detail, ending }) {
    if (!detail.link || ending) return undefined;
    return t(detail.isSent ? "by-message-waiting" : "by-message-send-now");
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
  if (link && isSent) {
    const paste = () => open(<ReplySheet />);
    return (
      <>
        <Button icon="share" label={t("by-message-again")} onPress={send} />
        <Button icon="mail" label={t("by-message-reply")} onPress={paste} />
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
