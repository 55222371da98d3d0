import type { JSX } from "preact";
import { sentences, withBdi } from "../strings";
import { falling, phase, preview, refused, seen, shown } from "./director";
import { narratorOf, presenterOf } from "./presenters";

/**
 * Says what happened. A sentence is added to the live region once, when it is final, so that a
 * screen reader hears each in order. What will still change is only shown.
 */
export function MessageLine(): JSX.Element {
  const table = shown.value;
  const presenter = presenterOf(table);
  const narrator = narratorOf(table);

  const told = narrator.runs(seen.value);
  const last = seen.value.at(-1);
  const goesOn = last && (last.freeTurn || (last.skipped && last.skipped !== last.side));
  const passing = goesOn && !table.people.includes(last.side) ? told.splice(-1) : [];

  const own = presenter.status?.(table);
  if (phase.value === "over") told.splice(0, told.length - 1);
  if (phase.value !== "busy" || (own && !falling.value)) told.push(own ?? narrator.status());
  else if (!falling.value && !table.awaitsPerson && !table.ending) passing.push(narrator.status());

  const why = phase.value === "ready" && refused.value && narrator.refusal(refused.value);
  if (why) told.splice(0, told.length, why);

  const move = phase.value === "ready" ? preview.value : null;
  return (
    <div id="message" class={move ? "previewing" : ""} role="status" aria-atomic="false">
      <p class="told">
        {told.map((sentence) => (
          <span key={sentence}>{withBdi(`${sentence} `)}</span>
        ))}
        <span aria-hidden="true">{withBdi(sentences(...passing))}</span>
      </p>
      <p class="preview" aria-hidden="true">
        {move && withBdi(narrator.landing(move))}
      </p>
    </div>
  );
}
