import "./guide.css";
import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Example } from "../../bindings";
import { Button, Choice } from "../../kit/controls";
import { Sheet } from "../../kit/layers";
import { ask } from "../../platform/backend";
import { goToBoard } from "../../play/actions";
import { shown } from "../../play/director";
import { report } from "../../play/store";
import { useBoards } from "../../shared/board-cards";
import { BoardPicture } from "../../shared/board-picture";
import { LEVELS } from "../../shared/choices";
import { t } from "../../strings";
import { CHAPTERS, type Chapter, topicsOf } from "./chapters";
import { LiveExample } from "./example";

const ORDER = Object.keys(CHAPTERS) as Chapter[];

export function GuideSheet(): JSX.Element {
  const [chapter, setChapter] = useState<Chapter>(
    shown.value.rules === "rivals" ? "rivals" : "rules",
  );
  const [examples, setExamples] = useState<Example[]>([]);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ask({ type: "listExamples" }, "examples").then((reply) => setExamples(reply.examples), report);
  }, []);

  const next = ORDER[ORDER.indexOf(chapter) + 1];
  const readOn = (to: Chapter) => {
    setChapter(to);
    top.current?.querySelectorAll("input")[ORDER.indexOf(to)]?.focus({ preventScroll: true });
    top.current?.parentElement?.scrollTo(0, 0);
  };
  return (
    <Sheet title={t("guide")} wide>
      <div class="guide-chapters" ref={top}>
        <Choice
          label={t("guide-chapter")}
          value={chapter}
          options={ORDER}
          name={(chapter) => t("name-of-chapter", { chapter })}
          onChange={setChapter}
        />
      </div>
      {topicsOf(chapter).map(([topic, names]) => (
        <section key={topic} class={names.length ? "guide-topic shown" : "guide-topic"}>
          <div>
            <h3>{t(`guide-${topic}-title`)}</h3>
            <p>{t(`guide-${topic}`)}</p>
          </div>
          {names.map((name) => {
            const example = examples.find((one) => one.name === name);
            return (
              example && <LiveExample key={name} example={example} caption={t(`example-${name}`)} />
            );
          })}
          {topic === "levels" && <Levels />}
          {topic === "boards" && <Boards />}
        </section>
      ))}
      <div class="buttons">
        <Button label={t("tutorial")} onPress={() => goToBoard({ type: "resumeTutorial" })} />
        {next && (
          <Button
            kind="primary"
            label={t("guide-next", { chapter: next })}
            onPress={() => readOn(next)}
          />
        )}
      </div>
    </Sheet>
  );
}

function Levels(): JSX.Element {
  return (
    <dl class="guide-levels">
      {LEVELS.map((level) => (
        <Fragment key={level}>
          <dt>{t("name-of-level", { level })}</dt>
          <dd>{t(`guide-level-${level}`)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Boards(): JSX.Element {
  return (
    <div class="board-cards">
      {useBoards().map(({ layout, board }) => (
        <div key={layout} class="card board-card">
          <BoardPicture board={board} name={layout} />
          <b>{t("name-of-board", { board: layout })}</b>
          <span class="board-target">{t("board-target", { target: board.target ?? 0 })}</span>
          <span class="note">{t(`board-${layout}-about`)}</span>
        </div>
      ))}
    </div>
  );
}
