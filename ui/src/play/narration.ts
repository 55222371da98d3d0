/** The message line's sentences. They only put into words what the backend has said. */

import type { Counters, EndingView, MoveView, Pair, Place, Side, TableView } from "../bindings";
import { other, ownerOf, pitOf } from "../board/place";
import { list, sentences, t } from "../strings";
import { type Person, person } from "./person";
import type { Sowing } from "./sowings";

export class Narrator {
  protected readonly table: TableView;
  private readonly names: Pair<string>;
  private readonly you: Side | null;

  constructor(table: TableView, names: Pair<string>, you: Side | null) {
    this.table = table;
    this.names = names;
    this.you = you;
  }

  /** What happened, a sentence or two for each player's run. */
  runs(sowings: Sowing[]): string[] {
    const runs: Sowing[][] = [];
    for (const sowing of sowings) {
      if (runs.at(-1)?.[0]?.side === sowing.side) runs.at(-1)?.push(sowing);
      else runs.push([sowing]);
    }
    return runs.map((run) => this.run(run));
  }

  /** Whose turn it is, the hint, or how the game ended. */
  status(): string {
    const { ending, hint, board, awaitsPerson, sowings } = this.table;
    if (ending) return sentences(this.cause(ending), this.score(ending));
    if (!board.turn) return t("game-over");
    if (!awaitsPerson) return t("thinking", this.about(board.turn));
    if (hint.kind === "searching") return t("hint-searching");
    if (hint.kind === "found") {
      const outcome = hint.proved;
      return sentences(t("hint-found", hint), outcome && t("hint-proved", { outcome }));
    }
    return t(sowings === 0 ? "first-turn" : "turn", this.about(board.turn));
  }

  /** How to move, for a newcomer whose first sight of the board comes after the other's turn. */
  firstReply(): string | undefined {
    const { awaitsPerson, board, lastRun, sowings } = this.table;
    const isFirst = lastRun.length === sowings && lastRun.every((it) => ownerOf(it) !== board.turn);
    if (!awaitsPerson || !board.turn || !isFirst) return undefined;
    return t("first-turn", this.about(board.turn));
  }

  /** Where a move's last seed would land. */
  landing({ pit, landing, freeTurn, captured, ends }: MoveView): string {
    const where = { ...this.about(ownerOf(landing)), pit, landing: pitOf(landing) };
    return sentences(
      t(where.landing ? "lands-in-pit" : "lands-in-store", where),
      freeTurn && t("lands-free-turn"),
      captured > 0 && t("lands-capture", this.counters(captured)),
      ends && t("lands-ends"),
    );
  }

  /** Why a place that was tapped cannot be sown, where that is not plain to see. */
  refusal(_place: Place): string | undefined {
    return undefined;
  }

  /** Why the game ended, and where the seeds left went. */
  cause(ending: EndingView): string {
    const { swept } = ending;
    const sweep =
      swept && t("end-swept", { ...this.about(swept.to), ...this.counters(swept.seeds) });
    return sentences(this.reason(ending), sweep);
  }

  private reason({ reason, left }: EndingView): string {
    const { counters, target } = this.table.board;
    if (reason.kind === "boardEmpty") return t("end-board-empty", { counters });
    if (reason.kind === "repetition") return t("end-repetition");
    if (reason.kind === "rowEmpty") return t("end-row-empty", this.about(reason.side));
    return t("end-target", { ...this.about(reason.side), counters, left, target: target ?? 0 });
  }

  /** Who won, in a word or three. */
  verdict({ winner }: EndingView): string {
    return winner ? t("verdict-win", this.about(winner)) : t("verdict-tie");
  }

  private score({ winner }: EndingView): string {
    const { stores } = this.table.board;
    if (!winner) return t("score-tie", { count: stores.s });
    const counts = { high: stores[winner], low: stores[other(winner)] };
    return t("score-win", { ...this.about(winner), ...counts });
  }

  protected run(run: Sowing[]): string {
    const last = run.at(-1);
    if (!last) return "";
    const freeTurns = run.filter((sowing) => sowing.freeTurn).length;
    const captured = run.reduce((sum, sowing) => sum + sowing.captured, 0);
    const skipped = this.skippedIn(run);
    const values = {
      ...this.about(last.side),
      ...this.counters(captured),
      sown: run.length,
      pits: list(run.map(({ pit }) => pit)),
      freeTurns,
    };
    const sowed = run.length === 1 ? "sowed-pit" : "sowed-pits";
    return sentences(
      t(captured > 1 ? "sowed-and-captured" : sowed, values),
      captured === 1 && t("banked-lone", values),
      skipped && t("skipped", { ...values, ...this.about(skipped) }),
    );
  }

  /** Who lost a turn to this run. That is no news once the run has ended the game. */
  protected skippedIn(run: Sowing[]): Side | null | undefined {
    if (run.at(-1)?.steps.some(({ kind }) => kind === "end")) return null;
    return run.find((sowing) => sowing.skipped)?.skipped;
  }

  protected counters(count: number): { counters: Counters; count: number } {
    return { counters: this.table.board.counters, count };
  }

  protected about(side: Side): Person {
    return person(side, this.you, this.names);
  }
}
