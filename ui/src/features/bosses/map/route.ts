/** Where the bosses stand, on a road that winds to and fro. Lengths are the map's own units. */

export interface Point {
  x: number;
  y: number;
}

export interface Route {
  width: number;
  height: number;
  stops: Point[];
  /** The path that leads to each stop. The first comes in from the sea. */
  legs: string[];
}

const CELL = { width: 112, height: 142 };
const MARGIN = { side: 30, top: 14, bottom: 8 };
/** How far each stop strays from its row, so that no stretch is straight. */
const SWAY = [6, -6, 8, -4, 7, -7];

export function routeOf(count: number, columns: number): Route {
  const stops = Array.from({ length: count }, (_, index) => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    const column = row % 2 ? columns - 1 - along : along;
    return {
      x: MARGIN.side + (column + 0.5) * CELL.width,
      y: MARGIN.top + (row + 0.55) * CELL.height + (SWAY[index % SWAY.length] ?? 0),
    };
  });
  const width = columns * CELL.width + 2 * MARGIN.side;
  const legs = stops.map((to, index) => {
    const from = stops[index - 1] ?? { x: MARGIN.side / 2, y: to.y };
    // Between two rows the road swings out toward the nearer shore.
    const bend = from.x === to.x ? Math.sign(from.x - width / 2) * 52 : 0;
    const [out, back] = bend ? [bend, bend] : [(to.x - from.x) / 2, (from.x - to.x) / 2];
    const dip = bend ? 0 : 20;
    return `M${from.x} ${from.y}C${from.x + out} ${from.y + dip} ${to.x + back} ${to.y + dip} ${to.x} ${to.y}`;
  });
  const height = Math.ceil(count / columns) * CELL.height + MARGIN.top + MARGIN.bottom;
  return { width, height, stops, legs };
}
