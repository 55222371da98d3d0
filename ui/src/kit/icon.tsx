import type { JSX } from "preact";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  again: "M19.5 12a7.5 7.5 0 1 1-2.4-5.5L19.5 9M19.5 4v5h-5",
  back: "M14.5 5.5 8 12l6.5 6.5",
  bag: "M5.5 8.5h13l1 11.5h-15zM9 11V7a3 3 0 0 1 6 0v4",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  chart: "M6 19v-6M12 19V5M18 19v-9",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  cup: "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4q0 5 4 5.5M16.5 6H20q0 5-4 5.5M12 14v6M8.5 20h7",
  globe: "M12 3.5a8.5 8.5 0 1 0 .01 0c-5.5 4-5.5 13 0 17 5.5-4 5.5-13 0-17M3.5 12h17",
  compass: "M12 3.5a8.5 8.5 0 1 0 .01 0zM15.5 8.5l-2 5-5 2 2-5z",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  flame:
    "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .3 1.5 1 2 1.7 2.2C10 8.5 10 5.5 12 3z",
  flip: "M8 19V5L4.5 8.5M16 5v14l3.5-3.5",
  folder: "M3.5 5.5h6l2 2.5h9v10.5h-17z",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  history: "M4.5 12a7.8 7.8 0 1 0 2.4-5.6L4.5 9M4.5 4.5V9H9M12.3 8v4.3l3 1.7",
  more: "M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  play: "M8 5.5v13L18.5 12z",
  puzzle: "M5 8h4.5a2.3 2.3 0 1 1 3 0H17v4.5a2.3 2.3 0 1 1 0 3V20H5v-4a2.2 2.2 0 1 0 0-4z",
  save: "M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 19.5h14",
  trash: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
  hint: "M9.5 20.5h5M9.5 17c0-2.5-3.3-3.5-3.3-7.5a5.8 5.8 0 0 1 11.6 0c0 4-3.3 5-3.3 7.5z",
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v9.5h4.2v-5h3.6v5H18V10",
  keys: "M3 7h18v11H3zM7 11h.1M11 11h.1M15 11h2M8 14.5h8",
  link: "M10.5 13.5a3.8 3.8 0 0 0 5.4 0l3-3a3.8 3.8 0 0 0-5.4-5.4l-1.3 1.3M13.5 10.5a3.8 3.8 0 0 0-5.4 0l-3 3a3.8 3.8 0 0 0 5.4 5.4l1.3-1.3",
  lock: "M5.5 11h13v9h-13zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  mail: "M3.5 6h17v12.5h-17zM4 7l8 6.5L20 7",
  pearl: "M12 4a8 8 0 1 0 .01 0zM8 11a4 4 0 0 1 3-3",
  people:
    "M8.5 5a3 3 0 1 0 .01 0zM2.5 19a6 5 0 0 1 12 0M15.5 5a3 3 0 0 1 0 6M17.5 14.3a6 5 0 0 1 4 4.7",
  person: "M12 4a3.7 3.7 0 1 0 .01 0zM5 20a7 5.5 0 0 1 14 0",
  plus: "M12 5v14M5 12h14",
  seeds: "M3 12h18a9 7.5 0 0 1-18 0zM8.5 12a2.3 3 20 1 1 3.5-1M12 11a2.3 3.4-15 1 1 3.7 1",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 .01 0zM10 15a2 2 0 1 0 .01 0z",
  share: "M12 15V3.5M8 7l4-3.5L16 7M8 10.5H5.5V20h13v-9.5H16",
  shield: "M12 3.5 19 6c0 7-1.5 11.5-7 14.5C6.5 17.5 5 13 5 6z",
  smile: "M12 3.5a8.5 8.5 0 1 0 .01 0zM8.5 14q3.5 4 7 0M9.3 9.5v.5M14.7 9.5v.5",
  star: "m12 2.5 3 6.2 6.7.9-4.9 4.7 1.2 6.7-6-3.2L6 21l1.2-6.7L2.3 9.6 9 8.7z",
  undo: "M9 5 4.5 9.5 9 14M4.5 9.5H15a4.8 4.8 0 0 1 0 9.6h-4",
  warning: "M12 4 21 19.5H3zM12 10v4.5M12 17h.01",
  wifi: "M3 9.5a13 13 0 0 1 18 0M6 13a8.7 8.7 0 0 1 12 0M9 16.3a4.4 4.4 0 0 1 6 0M12 19.5h.01",
};

export type IconName = keyof typeof PATHS;

/** These point along the line of reading, and turn round with it. */
const POINTING: readonly IconName[] = ["back", "forward", "undo"];

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg
      class={POINTING.includes(name) ? "icon points" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
