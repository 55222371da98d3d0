export type Side = "s" | "n";
export type Pit = number;
export type Place = `${"s" | "n"}${number | ""}`;
export type EndReason = { kind: "rowEmpty"; side: Side } | { kind: "targetReached"; side: Side } | { kind: "boardEmpty" };
export type Step = { kind: "lift"; side: Side; from: Place; seeds: number } | { kind: "drop"; to: Place } | { kind: "capture"; side: Side; landing: Place; across: Place; seeds: number } | { kind: "freeTurn"; side: Side } | { kind: "skip"; side: Side } | { kind: "sweep"; side: Side; seeds: number } | { kind: "end"; reason: EndReason };
export type MoveView = { pit: Pit; landing: Place; freeTurn: boolean; captured: number; ends: boolean };
export type BoardView = { rows: { s: number[]; n: number[] }; stores: { s: number; n: number }; turn: Side | null; target: number | null; moves: MoveView[] };
