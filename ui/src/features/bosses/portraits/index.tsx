import type { JSX } from "preact";
import type { Boss } from "../../../bindings";
import type { Mood } from "../../../shared/pepper-portrait";
import { type Drawing, INK, type Shape } from "./drawing";
import * as lower from "./lower";
import * as upper from "./upper";

const DRAWINGS: Record<Boss, Drawing> = { ...lower, ...upper };

interface Expression {
  /** Where the pupils look, or nothing for eyes closed in a smile. */
  gaze?: [number, number];
  /** The left brow, from the middle of its eye. */
  brow?: string;
  /** From the middle of the upper lip. A closed path is an open mouth. */
  mouth: string;
}

const EXPRESSIONS: Record<Mood, Expression> = {
  idle: { gaze: [0, 0.4], mouth: "M-6 0q6 6 12 0" },
  thinking: { gaze: [1.6, -1.9], brow: "M-4-10l8 1.5", mouth: "M-3 3l7-1" },
  pleased: { mouth: "M-6 0h12q-1 7-6 7t-6-7z" },
  surprised: { gaze: [0, 0], brow: "M-4-10q4-4 8-1", mouth: "M0 0a3 3.8 0 1 0 .01 0z" },
  won: { mouth: "M-7 0h14q-1 8-7 8t-7-8z" },
  lost: { gaze: [0, 1.8], brow: "M-5-8q5 0 8-3", mouth: "M-4 4q4-3 8 0" },
};

const MIRROR = "matrix(-1 0 0 1 100 0)";

/** A boss's face. It is decoration: whatever it shows is also said in words. */
export function BossPortrait({ boss, mood = "idle" }: { boss: Boss; mood?: Mood }): JSX.Element {
  const { backdrop, shapes, eyes, mouth, front = [], brow: atRest } = DRAWINGS[boss];
  const { gaze, brow = atRest, mouth: lips } = EXPRESSIONS[mood];
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d="M0 0h100v100H0z" fill={backdrop} />
      <g stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
        {shapes.map(draw)}
        {[-1, 1].map((side) => (
          <g key={side} transform={`translate(${50 + side * eyes[1]} ${eyes[0]})`}>
            {gaze ? <Eye gaze={gaze} small={mood === "surprised"} /> : <ClosedEye />}
            {brow && <path d={brow} transform={`scale(${-side} 1)`} fill="none" stroke={INK} />}
          </g>
        ))}
        {mouth && (
          <path
            d={lips}
            transform={`translate(50 ${mouth[0]}) scale(${mouth[1]} 1)`}
            fill={lips.endsWith("z") ? "#8f2230" : "none"}
            stroke={INK}
          />
        )}
        {front.map(draw)}
      </g>
    </svg>
  );
}

function draw({ path, fill, stroke, width, mirrored }: Shape): JSX.Element {
  const style = { d: path, fill, stroke, "stroke-width": width };
  return (
    <>
      <path {...style} />
      {mirrored && <path {...style} transform={MIRROR} />}
    </>
  );
}

function Eye({ gaze: [x, y], small }: { gaze: [number, number]; small: boolean }): JSX.Element {
  return (
    <>
      <ellipse rx="6" ry="6.6" fill="#fff" stroke={INK} stroke-width="0.8" />
      <circle cx={x} cy={y} r={small ? 2.8 : 4.3} fill={INK} />
      <circle cx={x - 1.3} cy={y - 1.5} r="1.4" fill="#fff" />
    </>
  );
}

/** The pale edge keeps it in sight on a dark mask. */
function ClosedEye(): JSX.Element {
  const lid = "M-5 2q5-8 10 0";
  return (
    <g fill="none">
      <path d={lid} stroke="#fff9" stroke-width="4.6" />
      <path d={lid} stroke={INK} stroke-width="2.6" />
    </g>
  );
}
