import { position } from "./dom";
import { around, type Box, EDGING, type Hollow, type Layout, toBox } from "./layout";

const SVG = "http://www.w3.org/2000/svg";

/** The edging of a store in a race, which fills as the store nears the target. */
export class Progress {
  private readonly picture = document.createElementNS(SVG, "svg");
  private readonly line = document.createElementNS(SVG, "path");

  constructor(
    parent: HTMLElement,
    private readonly target: number,
  ) {
    this.picture.classList.add("cell-progress");
    this.line.setAttribute("pathLength", `${target}`);
    this.picture.append(this.line);
    parent.append(this.picture);
  }

  fit(layout: Layout, hollow: Hollow, near: boolean, within: Box) {
    const box = toBox(layout, around(hollow, EDGING));
    position(this.picture, box, within);
    const [width, height] = [box.width / layout.pitch, box.height / layout.pitch];
    this.picture.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
    const { reach, stretch = 0 } = hollow;
    const radius = hollow.radius + EDGING / 2;
    const arc = `A${radius} ${radius} 0 0 0`;
    const [side, end] = [reach + radius, stretch + radius];
    // From the plaque's end, the way the seeds go.
    this.line.setAttribute(
      "d",
      `M${stretch} ${side}${arc} ${end} ${reach}V${-reach}${arc} ${stretch} ${-side}H${-stretch}` +
        `${arc} ${-end} ${-reach}V${reach}${arc} ${-stretch} ${side}Z`,
    );
    this.line.setAttribute("transform", `rotate(${(near ? 0 : 180) + (layout.upright ? 90 : 0)})`);
  }

  show(count: number) {
    this.line.setAttribute("stroke-dasharray", `${count} ${this.target + 1}`);
  }
}
