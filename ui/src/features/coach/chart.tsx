import "./chart.css";
import type { JSX } from "preact";

interface ChartProps {
  title: string;
  /** The oldest first. There is at least one. */
  values: number[];
  /** The scale runs between multiples of this. */
  step: number;
  name(value: number): string;
  /** What the line shows, in words. */
  summary: string;
}

/** A figure over a run of games. */
export function Chart({ title, values, step, name, summary }: ChartProps): JSX.Element {
  const most = Math.max(step, Math.ceil(Math.max(...values) / step) * step);
  const least = Math.min(most - step, Math.floor(Math.min(...values) / step) * step);
  const points = pointsOf(values, least, most, 100);
  return (
    <figure class="card chart">
      <figcaption>
        <span>{title}</span>
        <span>{name(values.at(-1) ?? 0)}</span>
      </figcaption>
      <div class="chart-scale" aria-hidden="true">
        <span>{name(most)}</span>
        <span>{name(least)}</span>
      </div>
      <svg viewBox="-2 0 104 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={`M${points.join("L")}`} />
        <path class="chart-dots" d={points.map((point) => `M${point}h0`).join("")} />
      </svg>
      <p class="note">{summary}</p>
    </figure>
  );
}

/** The line alone, at the size of an icon. */
export function Sparkline({ values }: { values: number[] }): JSX.Element {
  const points = pointsOf(values, Math.min(...values) - 2, Math.max(...values) + 2, 80);
  return (
    <svg class="sparkline" viewBox="-10 -20 120 120" aria-hidden="true">
      <path d={`M${points.join("L")}`} />
      <path d={`M${points.at(-1)}h0`} stroke-width="18" />
    </svg>
  );
}

/** Each value's place in a box 100 wide, with `most` at the top and `least` at the foot. */
function pointsOf(values: number[], least: number, most: number, height: number): string[] {
  return values.map((value, index) => {
    const across = values.length > 1 ? (100 * index) / (values.length - 1) : 50;
    return `${across} ${(height * (most - value)) / (most - least)}`;
  });
}
