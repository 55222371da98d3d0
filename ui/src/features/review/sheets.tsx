import "./record-text.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Level, RecordText } from "../../bindings";
import { Button } from "../../kit/controls";
import { Choice } from "../../kit/fields";
import { closeTop, open, Sheet } from "../../kit/layers";
import { ask } from "../../platform/backend";
import { explain } from "../../platform/failure";
import { copyText, saveRecordFile } from "../../platform/files";
import { shown } from "../../play/director";
import { openSheet } from "../../play/sheets";
import { view } from "../../play/store";
import { aboutLevel, LEVELS } from "../../shared/choices";
import { levelAt, StrengthScale, strengthOf } from "../../shared/level-choice";
import { request } from "../../shared/review-request";
import { about, namesOf, rivalOf } from "../../shared/review-words";
import { t } from "../../strings";
import { dayParts } from "./day";
import { latest } from "./stepping";

export function PlayOnSheet(): JSX.Element {
  const { settings } = view.value;
  const [strength, setStrength] = useState(strengthOf(settings));
  const level = levelAt(strength);
  const mover = about(latest(), shown.value.board.turn ?? "s");
  const start = () => request({ kind: "playOn", level: settings.level, strength });
  return (
    <Sheet
      title={t("play-on")}
      footer={<Button kind="primary" label={t("play-on-start")} onPress={start} />}
    >
      <p>{t("play-on-about", mover)}</p>
      <Choice<Level | "">
        label={t("play-on-level")}
        value={level ?? ""}
        options={LEVELS}
        name={(option) => t("name-of-level", { level: option || settings.level })}
        note={
          level === "master" ? t("play-on-master") : level && aboutLevel(level, shown.value.rules)
        }
        onChange={(chosen) => chosen && setStrength(strengthOf({ level: chosen }))}
      />
      <StrengthScale value={strength} onChange={setStrength} />
    </Sheet>
  );
}

export async function openGameSheet(): Promise<void> {
  const detail = latest();
  const names = { s: namesOf(detail.players).s, n: rivalOf(detail.players) };
  const date = dayParts(detail).join(".");
  const reply = await ask({ type: "review", request: { kind: "write", names, date } }, "record");
  const own: RecordText = { format: "mancala", extension: "mancala", text: reply.text };
  open(
    <GameSheet own={own} others={reply.others} stem={["game", ...dayParts(detail)].join("-")} />,
  );
}

interface GameSheetProps {
  own: RecordText;
  /** The game in other programs' notations. */
  others: RecordText[];
  /** The name of its file, without the extension. */
  stem: string;
}

function GameSheet({ own, others, stem }: GameSheetProps): JSX.Element {
  const [{ format, extension, text }, choose] = useState(own);
  const [said, say] = useState("");
  const tell = (doing: Promise<unknown>, done: string) =>
    doing.then(
      (result) => say(result === false ? "" : done),
      (cause) => say(explain(cause)),
    );
  const flip = () => request({ kind: "flip" }).then(closeTop);
  const footer = (
    <>
      <p role="status">{said}</p>
      <Button
        icon="copy"
        label={t("record-copy")}
        onPress={() => tell(copyText(text), t("record-copied"))}
      />
      <Button
        icon="save"
        label={t("record-save")}
        onPress={() => tell(saveRecordFile(`${stem}.${extension}`, text), t("record-saved"))}
      />
    </>
  );
  return (
    <Sheet title={t("this-game")} footer={footer}>
      {others.length > 0 && (
        <Choice
          label={t("record-notation")}
          value={format}
          options={[own, ...others].map((written) => written.format)}
          name={(option) => t("record-format", { format: option })}
          onChange={(option) => {
            choose(others.find((written) => written.format === option) ?? own);
            say("");
          }}
        />
      )}
      <label class="field">
        {t("record")}
        <textarea class="text-input record selectable" dir="ltr" rows={10} readOnly value={text} />
      </label>
      <div class="buttons">
        <Button icon="share" label={t("share-board")} onPress={() => openSheet("shareBoard")} />
        <Button icon="flip" label={t("flip")} onPress={flip} />
        <Button
          icon="play"
          label={t("play-on")}
          disabled={!shown.value.board.turn}
          onPress={() => open(<PlayOnSheet />)}
        />
      </div>
    </Sheet>
  );
}
