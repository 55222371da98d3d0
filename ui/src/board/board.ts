import "./board.css";
import "./marks.css";
import type { Motion, MoveView } from "../bindings";
import type { Cell } from "./cell";
import { Choreography } from "./choreography";
import { element } from "./dom";
import { listen } from "./input";
import { ownerOf, seedsAt } from "./place";
import type { BoardOptions, Scene, Speed, Tag } from "./scene";
import { Stage } from "./stage";
import type { Timeline } from "./timeline";

export type { Scene, Tag, Words } from "./scene";
export { recallSlab } from "./slab";

/** The board of every mode. It fills its host, which must have a size of its own. */
export class Board {
  private readonly stage: Stage;
  private readonly listeners = new AbortController();
  private scene?: Scene;
  private phase: Scene["phase"] = "busy";
  private running?: Timeline;
  private raised?: Cell;
  private pointed?: Cell;
  private previewed: MoveView | null = null;

  constructor(
    host: HTMLElement,
    private readonly options: BoardOptions,
  ) {
    this.stage = new Stage(host, options.example ?? false);
    const { root } = this.stage;
    const { signal } = this.listeners;
    const hurry = () => document.hidden && this.running?.finish();
    document.addEventListener("visibilitychange", hurry, { signal });
    root.setAttribute("role", options.example ? "img" : "group");
    if (options.example) return;

    const voice = element("p", "unseen", root);
    voice.setAttribute("aria-live", "polite");
    const controls = {
      row: () => this.row(),
      sow: (cell: Cell) => this.sow(cell),
      point: (cell?: Cell) => this.point(cell),
      // A new node is announced even when its words are the same as before.
      readAloud: () => this.scene && voice.replaceChildren(this.scene.words.position()),
    };
    listen(this.stage, controls, signal);
  }

  /** Draws `scene` at once, cancelling a running `play`. Seeds in the right place stay put. */
  show(scene: Scene) {
    const { stage, raised } = this;
    if (this.running) stage.air.hush();
    this.running?.cancel();
    const waiting = raised && seedsAt(scene.board, raised.place) === raised.seeds.length;
    if (scene.phase !== "busy" || !waiting) this.raise(undefined);
    this.scene = scene;
    stage.set(scene);
    stage.root.classList.toggle("face-to-face", scene.faceToFace);
    stage.root.classList.toggle("numbered", scene.numbered);
    const { words } = scene;
    stage.root.setAttribute("aria-label", this.options.example ? words.position() : words.board);
    for (const cell of stage.cells) this.label(cell, scene);
    scene.look.craft?.mark(stage, scene.board);
    this.setPhase(scene.phase);

    // Between two people, the keys and the focus pass to whoever is to move.
    const row = this.row();
    const focused = stage.cells.find((cell) => cell.root === document.activeElement);
    if (scene.phase === "ready" && focused && !row.includes(focused)) this.focus();
  }

  /**
   * Shows `steps` from the seeds as they lie. Resolves when they are done or cancelled, to whether
   * the player skipped them.
   */
  play(steps: Motion[], speed: Speed): Promise<boolean> {
    this.running?.finish();
    if (!this.scene) return Promise.resolve(false);
    const { stage } = this;
    this.setPhase("busy");
    for (const cell of stage.cells) this.pin(cell, undefined);
    const onStep = (step: Motion) => this.options.onStep?.(step);
    const { words, look } = this.scene;
    const cast = [stage, speed, words, onStep, this.raised?.place] as const;
    const timeline = (look.craft?.direct(...cast) ?? new Choreography(...cast)).plan(steps);
    this.running = timeline;
    return new Promise((resolve) =>
      timeline.start(() => {
        this.running = undefined;
        this.raise(undefined);
        stage.air.clear();
        for (const cell of stage.cells) cell.draw();
        resolve(timeline.skipped);
      }),
    );
  }

  /** Puts the focus on the first pit that can be sown, unless one of the row has it already. */
  focus() {
    const row = this.row();
    if (row.some((cell) => cell.root === document.activeElement)) return;
    const first = row.find((cell) => this.moveFrom(cell)) ?? row.find((cell) => cell.seeds.length);
    (first ?? row[0])?.root.focus({ preventScroll: true });
  }

  destroy() {
    this.running?.cancel();
    this.listeners.abort();
    this.stage.destroy();
  }

  /** Names change only here, between moves, so that a screen reader is not told of each seed. */
  private label(cell: Cell, { board, names, named, tags, words }: Scene) {
    const side = ownerOf(cell.place);
    cell.root.setAttribute("aria-label", words.place(cell.place));
    cell.setName(names[side]);
    cell.mark("ahead", board.winner === side);
    cell.mark("named", named.includes(cell.place));
    this.pin(cell, tags[cell.place]);
  }

  private pin(cell: Cell, tag: Tag | undefined) {
    cell.setTag(tag?.text ?? "", tag?.tone ?? "");
    cell.mark("hinted", tag?.tone === "hint");
    for (const tone of ["played", "threatened"]) cell.mark(tone, tag?.tone === tone);
  }

  private setPhase(phase: Scene["phase"]) {
    this.phase = phase;
    if (this.options.example) return;
    this.stage.root.dataset.phase = phase;
    for (const cell of this.stage.cells) {
      const open = this.moveFrom(cell) !== undefined;
      cell.mark("open", open);
      if (cell.root.tagName !== "BUTTON") continue;
      // Not `disabled`, which would throw the focus away at every move.
      cell.root.setAttribute("aria-disabled", `${!open}`);
      // From a finished board, Tab goes straight on to the result.
      cell.root.tabIndex = phase === "over" ? -1 : 0;
    }
    this.point(this.pointed);
  }

  private row() {
    const { human = [], board } = this.scene ?? {};
    const side = human.find((person) => person === board?.turn) ?? human[0];
    return this.stage.cells.filter((cell) => cell.pit && ownerOf(cell.place) === side);
  }

  /** The move that a person may make from `cell` at this moment. */
  private moveFrom(cell: Cell | undefined) {
    if (!cell || !this.scene || this.phase !== "ready") return undefined;
    const { board, human } = this.scene;
    const side = ownerOf(cell.place);
    if (side !== board.turn || !human.includes(side)) return undefined;
    return board.moves.find((move) => move.pit === cell.pit);
  }

  private sow(cell: Cell) {
    if (!this.moveFrom(cell)) {
      if (this.phase !== "ready") return false;
      this.scene?.look.craft?.refuse(this.stage, cell, this.scene.words);
      this.options.onRefuse?.(cell.place);
      return false;
    }
    this.pointed = undefined;
    this.raise(cell);
    this.setPhase("busy");
    this.options.onSow(cell.pit);
    return true;
  }

  private raise(cell: Cell | undefined) {
    this.raised?.mark("raised", false);
    this.raised = cell;
    cell?.mark("raised", true);
  }

  private point(cell: Cell | undefined) {
    this.pointed = cell;
    const move = this.moveFrom(cell) ?? null;
    if (move === this.previewed) return;
    this.previewed = move;
    const prey = move?.takes.filter((place) => place !== move.landing) ?? [];
    for (const each of this.stage.cells) {
      each.mark("pointed", move !== null && each === cell);
      each.mark("landing", each.place === move?.landing);
      each.mark("prey", prey.includes(each.place));
    }
    this.scene?.look.craft?.preview(this.stage, move, this.scene.words);
    this.options.onPreview?.(move);
  }
}
