import "./guide.css";
import { Fragment, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../kit/controls";
import { Choice, Section } from "../../kit/fields";
import { open, Sheet } from "../../kit/layers";
import { goToBoard } from "../../play/actions";
import { shown } from "../../play/director";
import { useBoards } from "../../shared/board-cards";
import { BoardPicture } from "../../shared/board-picture";
import { LEVELS } from "../../shared/choices";
import { FAMILY, type FamilyGame, isFamily } from "../../shared/family";
import { t } from "../../strings";
import { CHAPTERS, type Chapter, topicsOf } from "./chapters";
import { GameChapter } from "./game-chapter";
import { Topic } from "./topic";
import { useExamples } from "./use-examples";

const ORDER = Object.keys(CHAPTERS) as Chapter[];

/** Opens at the chapter of `game`, or else at that of the game on the board. */
export function GuideSheet(props: { game?: FamilyGame }): JSX.Element {
  const [game] = useState(props.game ?? shown.peek().rules);
  if (!isFamily(game)) return <Guide />;
  return (
    <GameChapter game={game}>
      <Button label={t("guide-rest")} onPress={() => open(<Guide />)} />
    </GameChapter>
  );
}

function Guide(): JSX.Element {
  const [chapter, setChapter] = useState<Chapter>(
    shown.value.rules === "rivals" ? "rivals" : "rules",
  );
  const examples = useExamples() ?? [];
  const top = useRef<HTMLDivElement>(null);

  const next = ORDER[ORDER.indexOf(chapter) + 1];
  const readOn = (to: Chapter) => {
    setChapter(to);
    top.current?.querySelectorAll("input")[ORDER.indexOf(to)]?.focus({ preventScroll: true });
    top.current?.parentElement?.scrollTo(0, 0);
  };
  return (
    <Sheet title={t("guide")} size="wide">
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
        <Topic key={topic} topic={topic} names={names} examples={examples}>
          {topic === "levels" && <Levels />}
          {topic === "boards" && <Boards />}
        </Topic>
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
      <Section title={t("guide-games")}>
        <div class="buttons guide-games">
          {FAMILY.map((game) => (
            <Button
              key={game}
              label={t("name-of-variant", { variant: game })}
              onPress={() => open(<GameChapter game={game} />)}
            />
          ))}
        </div>
      </Section>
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
