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
  const points = values.map((value, index) => {
    const across = values.length > 1 ? (100 * index) / (values.length - 1) : 50;
    return `${across} ${(100 * (most - value)) / (most - least)}`;
  });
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
