import type { JSX } from "preact";
import type { Rung } from "../../../bindings";
import { LANDS } from "./lands";
import type { Route } from "./route";

/** The shore, from the sea inward: a colour, and how wide it runs along the road. */
const SHORE = [
  ["#ffffff40", 158],
  ["#c9a765", 146],
  ["#f1dfae", 142],
] as const;
const LAND_WIDTH = 128;
/** Radii of a country: as far as it may have to reach the shore, and what is its own for sure. */
const COUNTRY = [140, 110, 92, 76, 58];
const TUFTS = "M-44-22l2-5 2 5 2-4M30 44l2-5 2 5 2-4M-46 40l2-5 2 5";

/** An island that follows the road, with each boss's country along it. It is decoration. */
export function Island({ route, bosses }: { route: Route; bosses: Rung[] }): JSX.Element {
  const { width, height, stops, legs } = route;
  // The first leg is a jetty, and has no land of its own.
  const coast = legs.slice(1).join("");
  const each = (draw: (rung: Rung, index: number) => JSX.Element) => bosses.map(draw);
  return (
    <svg class="island" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <g fill="none" stroke-linecap="round" stroke-linejoin="round" transform="translate(0 -6)">
        {SHORE.map(([colour, across]) => (
          <path key={colour} d={coast} stroke={colour} stroke-width={across} />
        ))}
        <mask id="island-land" maskUnits="userSpaceOnUse">
          <path d={coast} stroke="#fff" stroke-width={LAND_WIDTH} />
        </mask>
        <filter id="island-blend">
          <feGaussianBlur stdDeviation="7" />
        </filter>
        <g mask="url(#island-land)">
          <g filter="url(#island-blend)">
            {COUNTRY.flatMap((r) =>
              each(({ boss }, index) => (
                <circle
                  key={boss + r}
                  cx={stops[index]?.x}
                  cy={stops[index]?.y}
                  r={r}
                  fill={LANDS[boss].ground}
                />
              )),
            )}
          </g>
        </g>
      </g>
      <g fill="none" stroke-linecap="round">
        <path d={legs.join("")} stroke="#6b422266" stroke-width="13" />
        <path d={legs.join("")} stroke="#f4e4b8" stroke-width="10" />
        {each(({ boss, locked }, index) => (
          <path
            key={boss}
            d={legs[index]}
            stroke={locked ? "#b89b66" : "#c8402f"}
            stroke-width={locked ? 3 : 5}
            stroke-dasharray="0 9"
          />
        ))}
      </g>
      {each(({ boss }, index) => (
        <g key={boss} transform={`translate(${stops[index]?.x} ${stops[index]?.y})`}>
          <path d={TUFTS} fill="none" stroke="#0003" stroke-width="1.5" stroke-linejoin="round" />
          <g transform="translate(36 -27) scale(.92)">
            <ellipse rx="23" ry="4" fill="#0002" />
            {LANDS[boss].shapes.map(([fill, path]) => (
              <path key={path} d={path} fill={fill} />
            ))}
          </g>
        </g>
      ))}
    </svg>
  );
}
