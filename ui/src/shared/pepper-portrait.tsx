import "./pepper-portrait.css";

export type Mood = "idle" | "thinking" | "pleased" | "surprised" | "won" | "lost";

interface Face {
  /** Where the pupils look, or nothing for eyes closed in a smile. */
  gaze?: [number, number];
  brows: string;
  mouth: string;
  /** The mouth is a filled shape, not a line. */
  open?: boolean;
}

const FACES: Record<Mood, Face> = {
  idle: { gaze: [0, 0.5], brows: "M33 36q5-4 10-2M57 34q5-2 10 2", mouth: "M43 59q7 7 14 0" },
  thinking: { gaze: [2.2, -2.6], brows: "M33 37q5-1 10 0M57 32q6-4 11 1", mouth: "M46 62q5-2 9-1" },
  pleased: {
    brows: "M33 36q5-4 10-2M57 34q5-2 10 2",
    mouth: "M42 57h16q-1 9-8 9t-8-9z",
    open: true,
  },
  surprised: {
    gaze: [0, 0],
    brows: "M33 34q4-6 10-3M57 31q6-3 10 3",
    mouth: "M50 57a4.5 5.5 0 1 0 .01 0z",
    open: true,
  },
  won: {
    brows: "M33 35q5-5 10-3M57 32q5-2 10 3",
    mouth: "M40 56h20q-1 13-10 13t-10-13z",
    open: true,
  },
  lost: { gaze: [0, 2], brows: "M33 38q6-1 9-5M58 33q3 4 9 5", mouth: "M44 62q6 3 12-1" },
};

const BODY =
  "M50 22c-8-5-27-3-28 19-1 24 12 44 34 51 12 4 25 1 32-8 1-2-1-3-3-2-9 3-14-2-12-11 2-9 6-19 5-31-2-21-20-23-28-18z";
const INK = "#3d0f0a";

/** Pepper's face. It is decoration: whatever it shows is also said in words. */
export function Pepper({ mood }: { mood: Mood }) {
  const { gaze, brows, mouth, open } = FACES[mood];
  return (
    <svg class={`pepper pepper-${mood}`} viewBox="-3 -4 108 108" aria-hidden="true">
      <path d={BODY} fill="#e5392a" />
      <path
        d="M70 25c6 16-3 32-5 45-1 10 4 17 15 16-7 4-17 4-25 0-14-5-25-17-30-28 5 17 15 29 31 34 12 4 25 1 32-8 1-2-1-3-3-2-9 3-14-2-12-11 2-9 6-19 5-31-1-7-4-12-8-15z"
        fill="#b81f1c"
      />
      <path d={BODY} fill="none" stroke="#7d1512" stroke-width="2" stroke-linejoin="round" />
      <g fill="none" stroke-linecap="round">
        <path d="M27 40q0-8 5-12" stroke="#ffb4a0" stroke-width="3" />
        <path d="M50 17q-1-10 10-11" stroke="#235c24" stroke-width="8" />
        <path d="M50 17q-1-10 10-11" stroke="#5cab42" stroke-width="4.5" />
      </g>
      <path
        d="M30 24q5-11 20-10t20 10q-6 3-11 0-3 6-9 6t-9-6q-5 3-11 0z"
        fill="#5cab42"
        stroke="#235c24"
        stroke-width="1.8"
        stroke-linejoin="round"
      />
      <g fill="#ff8d7c">
        <ellipse cx="32" cy="56" rx="4.6" ry="3" />
        <ellipse cx="68" cy="56" rx="4.6" ry="3" />
      </g>
      {gaze &&
        [39, 61].map((x) => (
          <g key={x} transform={`translate(${x} 46)`}>
            <ellipse rx="7" ry="7.8" fill="#fff" />
            <g transform={`translate(${gaze.join(" ")})`}>
              <circle r={mood === "surprised" ? 3.2 : 4.8} fill={INK} />
              <circle cx="-1.5" cy="-1.8" r="1.6" fill="#fff" />
            </g>
          </g>
        ))}
      <g fill="none" stroke={INK} stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">
        {!gaze && <path d="M33 48q6-9 12 0M55 48q6-9 12 0" stroke-width="3" />}
        <path d={brows} stroke-width="2" />
        <path d={mouth} fill={open ? INK : "none"} />
      </g>
      {open && !gaze && (
        <ellipse cx="50" cy={mood === "won" ? 66 : 63.5} rx="4.5" ry="2.4" fill="#ff8d8d" />
      )}
      {mood === "thinking" && (
        <g fill="#6cb2ff" stroke="#245aa5">
          <circle cx="83" cy="42" r="2" />
          <circle cx="87" cy="35" r="2.8" />
          <circle cx="87" cy="25" r="4" />
        </g>
      )}
      {mood === "won" && (
        <path
          d="M13 20l2 7 7 2-7 2-2 7-2-7-7-2 7-2zM89 32l2 5 5 2-5 2-2 5-2-5-5-2 5-2zM15 70l1 4 4 1-4 1-1 4-1-4-4-1 4-1z"
          fill="#f4b82e"
        />
      )}
    </svg>
  );
}
