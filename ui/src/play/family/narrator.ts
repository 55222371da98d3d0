/** The message line's sentences for the five games. They only read the view and the steps. */

import type { EndingView, MoveView, Place, Side } from "../../bindings";
import { isBarred, isChain, isInRivalRow, passedOver, stepsOf } from "../../board/crafts/reading";
import { other, ownerOf, pitOf } from "../../board/place";
import { list, sentences, t } from "../../strings";
import { Narrator } from "../narration";
import type { Sowing } from "../sowings";

/** The letters that fit the message line of the narrowest phone. More would shift the board. */
const ROOM = 112;

export class FamilyNarrator extends Narrator {
  /** The earlier of two long runs gives way. A screen reader has heard it by then. */
  override runs(sowings: Sowing[]): string[] {
    const told = super.runs(sowings);
    while (told.length > 1 && sentences(...told, this.status()).length > ROOM) told.shift();
    return told;
  }

  override status(): string {
    const { board, awaitsPerson, hint } = this.table;
    const mustFeed = awaitsPerson && board.barred.length > 0 && hint.kind !== "found";
    const rival = mustFeed && board.turn && this.about(other(board.turn));
    return sentences(super.status(), rival && t("must-feed", rival));
  }

  override landing(move: MoveView): string {
    const { pit, landing, relays, captured, takes } = move;
    const { claimed, variant } = this.table.board;
    const inTuzdyk = claimed.includes(landing);
    const side = inTuzdyk ? other(ownerOf(landing)) : ownerOf(landing);
    const where = { ...this.about(side), pit, variant, landing: pitOf(landing) };
    const chain = takes.filter((place) => ownerOf(place) === side).length;
    const taken = this.counters(captured);
    const end = where.landing ? "lands-in-pit" : "family-lands-in-store";
    return sentences(
      relays > 0
        ? t("lands-after-relays", { ...where, relays })
        : t(inTuzdyk ? "lands-in-tuzdyk" : end, where),
      move.freeTurn && t("lands-free-turn"),
      move.spares.length > 0 && t("grand-slam"),
      move.claims && t("lands-tuzdyk", taken),
      captured > 0 && !move.claims && t(chain > 1 ? "lands-chain" : "lands-capture", taken),
      ...(["s", "n"] as const).map((holder) => {
        const count = move.tolls[holder];
        return count > 0 && t("lands-toll", { ...this.about(holder), count });
      }),
      move.ends && t(move.ending?.kind === "repetition" ? "lands-repeats" : "lands-ends"),
    );
  }

  override refusal(place: Place): string | undefined {
    const { board } = this.table;
    const values = { ...this.about(other(ownerOf(place))), pit: pitOf(place) };
    if (board.claimed.includes(place)) return t("refused-tuzdyk", values);
    return isBarred(board, place) ? t("refused-barred", values) : undefined;
  }

  override cause(ending: EndingView): string {
    const { reason, swept, left } = ending;
    const { variant, stores } = this.table.board;
    if (reason.kind === "repetition") return t("ended-by-repetition");
    if (reason.kind === "boardEmpty") {
      return t("ended-board-empty", { ...this.counters(0), variant });
    }
    const player = this.about(reason.side);
    if (reason.kind === "targetReached") {
      const all = stores.s + stores.n + left;
      return t("ended-by-majority", {
        ...player,
        ...this.counters(all),
        held: stores[reason.side],
      });
    }
    const rest = swept && { ...this.about(swept.to), ...this.counters(swept.seeds) };
    if (rest && swept.to !== swept.side) return t("ended-reverse-sweep", rest);
    return sentences(
      t("ended-row-empty", { ...player, variant }),
      rest && t("ended-swept", { ...rest, variant }),
    );
  }

  protected override run(run: Sowing[]): string {
    const last = run.at(-1);
    if (!last) return "";
    const passed = passedOver(last.steps, this.table.board.rows.s.length).size > 0;
    return sentences(
      this.feat(run, last.side) ?? super.run(run),
      passed && t("lap-skipped", { pit: last.pit }),
      stepsOf(last.steps, "spare").length > 0 && t("grand-slam"),
      ...this.tolls(last),
    );
  }

  /** The sentence for a run that Kalah's words cannot tell. */
  private feat(run: Sowing[], side: Side): string | undefined {
    const steps = run.flatMap((sowing) => sowing.steps);
    const [capture] = stepsOf(steps, "capture");
    const [claim] = stepsOf(steps, "claim");
    const facts = {
      ...this.about(side),
      ...this.counters(run.reduce((sum, { captured }) => sum + captured, 0)),
      variant: this.table.board.variant,
      sown: run.length,
      pits: list(run.map(({ pit }) => pit)),
      relays: stepsOf(steps, "relay").length,
    };
    const values = { ...facts, sowed: t("family-sowed", facts) };

    if (claim) return t("sowed-tuzdyk", { ...values, landing: pitOf(claim.pit) });
    if (capture && isChain(capture)) {
      return t("sowed-chain", { ...values, chain: capture.places.length });
    }
    if (capture && isInRivalRow(capture)) return t("sowed-pit-taken", values);
    const outcome = capture ? "capture" : run.at(-1)?.freeTurn ? "again" : "none";
    const endsInStore = run.length === 1 && outcome === "again";
    if (values.relays === 0 && !endsInStore) return undefined;
    const idle = this.skippedIn(run);
    return sentences(
      values.relays > 0 ? t("sowed-relays", { ...values, outcome }) : t("sowed-into-store", values),
      idle && t("skipped", { ...values, ...this.about(idle) }),
    );
  }

  /** What fell through each tuzdyk. */
  private tolls({ steps, side }: Sowing): string[] {
    const fallen = stepsOf(steps, "dropThrough");
    return [side, other(side)].flatMap((owner) => {
      const { length } = fallen.filter((step) => step.side === owner);
      return length ? [t("fell-through", { ...this.about(owner), count: length })] : [];
    });
  }
}
