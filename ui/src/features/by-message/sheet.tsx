import "./sheet.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ByMessageRequest, ByMessageRow, GameChoice } from "../../bindings";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { confirm, Sheet } from "../../kit/layers";
import { goToBoard } from "../../play/actions";
import { perform, view } from "../../play/store";
import { GameChooser, likelyChoice } from "../../shared/game-chooser";
import { gameName } from "../../shared/variants";
import { date, figure, labels, t } from "../../strings";

const go = (request: ByMessageRequest) => goToBoard({ type: "byMessage", request });

export function ByMessageSheet(): JSX.Element {
  const [game, setGame] = useState<GameChoice>(likelyChoice);
  const rows = view.value.byMessage;
  const start = () => go({ kind: "start", game });
  const footer = <Button kind="primary" label={t("by-message-start")} onPress={start} />;
  return (
    <Sheet title={t("by-message")} footer={footer}>
      <p>{t("by-message-about")}</p>
      {rows.length > 0 && (
        <Section title={t("by-message-games")}>
          <ul class="by-message-games">
            {rows.map((row) => (
              <Row key={row.key} row={row} />
            ))}
          </ul>
        </Section>
      )}
      <Section title={t("new-game")}>
        <div class="stack">
          <GameChooser value={game} onChange={setGame} compact />
        </div>
      </Section>
    </Sheet>
  );
}

function Row({ row }: { row: ByMessageRow }): JSX.Element {
  const { key, rules, board, stores, movedAt, awaits } = row;
  const [title, text] = [t("by-message-forget"), t("by-message-forget-about")];
  const forget = () =>
    confirm({ title, text, yes: t("by-message-forget-yes") }, () =>
      perform({ type: "byMessage", request: { kind: "forget", key } }),
    );
  const score = `${figure(stores.s)}–${figure(stores.n)}`;
  return (
    <li class="card" data-awaits={awaits}>
      <button type="button" onClick={() => go({ kind: "open", key })}>
        <b>{t(`by-message-awaits-${awaits}`)}</b>
        <span class="note">
          {labels(gameName(rules, board), score, date(movedAt, { dateStyle: "medium" }))}
        </span>
      </button>
      <Button kind="round" icon="trash" label={t("by-message-forget-yes")} onPress={forget} />
    </li>
  );
}
