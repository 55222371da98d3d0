import type { Place } from "../bindings";
import { Air } from "./air";
import { Cell } from "./cell";
import { spritesOf } from "./counters";
import { density, element } from "./dom";
import { FINISHES } from "./finishes";
import { type Layout, layOut, THICKNESS, toBox } from "./layout";
import { ownerOf, pitOf, placesOf, seedsAt } from "./place";
import type { Scene } from "./scene";
import { Slab } from "./slab";
import type { Sprites } from "./sprites";

/** In pixels. A narrower plaque shows only its count, rather than a name too small to read. */
const NARROWEST_NAME = 56;

/** The window decides how the board lies, so that it never turns when words take some of its room. */
const TALL = matchMedia("(max-aspect-ratio: 4/5)");

/** The board's elements and the seeds in them, kept fitted to the host. */
export class Stage {
  readonly root: HTMLElement;
  readonly air = new Air(this);
  cells: Cell[] = [];
  layout: Layout = layOut(320, 200, 6, "sideways");
  sprites: Sprites = spritesOf("seeds", 8);
  private readonly middle: HTMLElement;
  private readonly slab: Slab;
  private readonly observer = new ResizeObserver(() => this.fit());
  private scene?: Scene;
  private built = "";
  private fitted = "";
  private seedsMade = 0;

  constructor(
    host: HTMLElement,
    private readonly example: boolean,
  ) {
    this.root = element("div", example ? "board example" : "board", host);
    this.middle = element("div", "board-middle", this.root);
    this.slab = new Slab(this.middle, example);
    this.middle.append(this.air.root);
    this.observer.observe(this.root);
  }

  cell(place: Place) {
    return this.cells.find((cell) => cell.place === place) as Cell;
  }

  /** Lays the seeds as `scene` has them, moving only those that are in the wrong place. */
  set(scene: Scene) {
    this.scene = scene;
    this.build(scene);
    const loose = this.cells.flatMap((cell) => cell.seeds.splice(seedsAt(scene.board, cell.place)));
    for (const cell of this.cells) {
      const wanted = seedsAt(scene.board, cell.place);
      while (cell.seeds.length < wanted) cell.seeds.push(loose.pop() ?? this.newSeed());
    }
    this.fit();
    for (const cell of this.cells) cell.draw();
  }

  destroy() {
    this.observer.disconnect();
    this.slab.destroy();
    this.root.remove();
  }

  /** Numbered in an uneven order, or every pit would start with the same run of colours. */
  private newSeed() {
    const made = this.seedsMade++;
    return made * 5 + Math.floor(made / 7) * 3;
  }

  private build({ board, near, human, look }: Scene) {
    const pits = board.rows.s.length;
    const wanted = JSON.stringify([pits, near, human, board.target, look.craft?.name]);
    if (wanted === this.built) return;
    this.built = wanted;
    this.fitted = "";
    this.root.dataset.craft = look.craft?.name ?? "";
    const old = this.cells;
    const focused = old.find((cell) => cell.root === document.activeElement);
    this.cells = placesOf(near, pits).map((place) => {
      const button = !this.example && pitOf(place) > 0 && human.includes(ownerOf(place));
      const cell = new Cell(place, ownerOf(place) === near, button, !this.example, board.target);
      cell.seeds = old.find((before) => before.place === place)?.seeds ?? [];
      this.air.root.before(cell.root);
      return cell;
    });
    for (const cell of old) cell.root.remove();
    this.cells.find((cell) => cell.place === focused?.place)?.root.focus();
  }

  private fit() {
    const { clientWidth, clientHeight } = this.root;
    if (!this.scene || clientWidth < 20 || clientHeight < 20) return;
    const { look, board } = this.scene;
    const { craft } = look;
    const pits = board.rows.s.length;
    const lie = this.example ? "picture" : TALL.matches ? "upright" : "sideways";
    const layout = (craft?.layOut ?? layOut)(clientWidth, clientHeight, pits, lie);
    const wanted = JSON.stringify([layout, look, density()]);
    if (wanted === this.fitted) return;
    this.fitted = wanted;
    if (layout.upright !== this.layout.upright) this.air.hush();
    this.layout = layout;
    const { pitch, seedRadius, badge, upright } = layout;
    const radius = seedRadius * pitch * density();
    this.sprites = craft?.sprites(radius) ?? spritesOf(look.counters, radius);
    this.root.classList.toggle("upright", upright);
    const plaque = toBox(layout, layout.plaque);
    this.root.classList.toggle("nameless", plaque.width < NARROWEST_NAME && !this.example);
    this.root.style.setProperty("--pitch", `${pitch}px`);
    this.root.style.setProperty("--badge", `${badge.size * pitch}px`);
    this.root.style.setProperty("--numeral", `${layout.numeral.size * pitch}px`);
    const rim = layout.halfWidth - layout.plaque.across - layout.plaque.width / 2;
    this.root.style.setProperty("--beyond-plaque", `${rim * pitch}px`);
    this.middle.style.left = `${Math.round(clientWidth / 2)}px`;
    this.middle.style.top = `${(clientHeight - THICKNESS * pitch) / 2}px`;
    this.slab.paint(layout, craft?.name ?? look.finish, craft?.finish ?? FINISHES[look.finish], {
      hasTarget: board.target !== null,
      hasArrows: look.arrows,
    });
    for (const cell of this.cells) cell.fit(layout, this.sprites, craft?.heapIn);
  }
}
