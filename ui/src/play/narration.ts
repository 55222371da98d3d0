/** The message line's sentences. They only put into words what the backend has said. */

import type { Ending, MoveView, Pair, Side, TableView } from "../bindings";
import { other, ownerOf, pitOf } from "../board/place";
import { type TextArguments, t } from "../strings";
import type { Sowing } from "./sowings";

export function listOf(items: (number | string)[]): string {
  const [most, last] = [items.slice(0, -1).join(", "), `${items.at(-1)}`];
  return most ? t("list", { most, last }) : last;
}

export class Narrator {
  private readonly table: TableView;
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
    if (ending) return `${this.cause(ending)} ${this.score(ending)}`;
    if (!board.turn) return t("game-over");
    if (!awaitsPerson) return t("thinking", this.about(board.turn));
    if (hint.kind === "searching") return t("hint-searching");
    if (hint.kind === "found") {
      const reason = t("hint-found", { pit: hint.pit, reason: hint.reason });
      return hint.proved ? `${reason} ${t("hint-proved", { outcome: hint.proved })}` : reason;
    }
    return t(sowings === 0 ? "first-turn" : "turn", this.about(board.turn));
  }

  /** Where a move's last seed would land. */
  landing({ pit, landing, freeTurn, captured, ends }: MoveView): string {
    const where = { ...this.about(ownerOf(landing)), pit, target: pitOf(landing) };
    const sentences = [t(where.target ? "lands-in-pit" : "lands-in-store", where)];
    if (freeTurn) sentences.push(t("lands-free-turn"));
    if (captured) sentences.push(t("lands-capture", { counters: this.counters(captured) }));
    if (ends) sentences.push(t("lands-ends"));
    return sentences.join(" ");
  }

  /** Why the game ended, and where the seeds left went. */
  cause(ending: Ending): string {
    return [this.reason(ending), ...this.sweep(ending)].join(" ");
  }

  private sweep({ swept }: Ending): string[] {
    return swept ? [t("end-swept", { ...this.about(swept.side), count: swept.seeds })] : [];
  }

  private reason({ reason, left }: Ending): string {
    if (reason.kind === "boardEmpty") return t("end-board-empty");
    if (reason.kind === "rowEmpty") return t("end-row-empty", this.about(reason.side));
    return t("end-target", {
      ...this.about(reason.side),
      left,
      target: `${this.table.board.target}`,
    });
  }

  /** Who won, in a word or three. */
  verdict({ winner }: Ending): string {
    return winner ? t("verdict-win", this.about(winner)) : t("verdict-tie");
  }

  private score({ winner }: Ending): string {
    const { stores } = this.table.board;
    if (!winner) return t("score-tie", { count: stores.s });
    const counts = { high: stores[winner], low: stores[other(winner)] };
    return t("score-win", { ...this.about(winner), ...counts });
  }

  private run(run: Sowing[]): string {
    const last = run.at(-1);
    if (!last) return "";
    const mover = this.about(last.side);
    const pits = { count: run.length, pits: listOf(run.map(({ pit }) => pit)) };
    const freeTurns = run.filter((sowing) => sowing.freeTurn).length;
    const captured = run.reduce((sum, sowing) => sum + sowing.captured, 0);
    const skipped = run.find((sowing) => sowing.skipped)?.skipped;
    const counters = this.counters(captured);

    const sentences = [t("sowed", { ...mover, ...pits, freeTurns })];
    if (captured === 1) sentences.push(t("banked-lone", { counters }));
    if (captured > 1) sentences[0] = t("sowed-and-captured", { ...mover, ...pits, counters });
    if (skipped) sentences.push(t("skipped", this.about(skipped)));
    return sentences.join(" ");
  }

  private counters(count: number): string {
    return t(this.table.board.counters, { count });
  }

  private about(side: Side): TextArguments {
    return {
      who: side === this.you ? "you" : "name",
      name: this.names[side],
    };
  }
}
