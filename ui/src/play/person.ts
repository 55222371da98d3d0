import type { Pair, Side } from "../bindings";

/** The variables by which a message speaks of a player: as "you", or by name. */
export interface Person {
  who: "you" | "name";
  name: string;
}

export function person(side: Side, you: Side | null, names: Pair<string>): Person {
  return { who: side === you ? "you" : "name", name: names[side] };
}

/** The only person at the board, whom the words call "you". */
export function lonePerson(people: Side[]): Side | null {
  return people.length === 1 ? (people[0] ?? null) : null;
}
