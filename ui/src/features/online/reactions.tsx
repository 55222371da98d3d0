import "./reactions.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId, Reaction, Remark } from "../../bindings";
import { Button } from "../../kit/controls";
import { Icon } from "../../kit/icon";
import { focusBoard } from "../../play/director";
import { t } from "../../strings";
import { useCountdown } from "./clock";
import { request } from "./request";

const REACTIONS: Reaction[] = ["hello", "niceMove", "wow", "oops", "thanks", "goodGame"];
const SHOWN_MILLIS = 4000;

const ownRemark = signal<Remark | null>(null);

/** A reaction, for a few seconds. */
export function Bubble({ remark }: { remark: Remark | null }): JSX.Element {
  const shows = useCountdown(SHOWN_MILLIS, remark?.at ?? null) > 0 && remark;
  return (
    <div class="bubble" role="status">
      {shows && <p key={shows.at}>{t("reaction", { reaction: shows.reaction })}</p>}
    </div>
  );
}

/** The list opens over the message line, so that the board stays in sight. */
export function Reactions({ game }: { game: GameId }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const dismiss = ({ target }: Event) =>
      (target as Element).closest?.(".reactions") || setOpen(false);
    document.addEventListener("pointerdown", dismiss);
    return () => document.removeEventListener("pointerdown", dismiss);
  }, []);
  const close = () => {
    setOpen(false);
    focusBoard();
  };
  const react = async (reaction: Reaction) => {
    close();
    if (await request({ kind: "react", game, reaction })) {
      ownRemark.value = { reaction, at: Date.now() };
    }
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears Escape from its buttons
    <div class="reactions" onKeyDown={(event) => event.key === "Escape" && close()}>
      <button
        type="button"
        class="button"
        aria-label={t("react")}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="smile" />
      </button>
      {isOpen ? (
        <div class="card buttons">
          {REACTIONS.map((reaction) => (
            <Button
              key={reaction}
              label={t("reaction", { reaction })}
              onPress={() => react(reaction)}
            />
          ))}
        </div>
      ) : (
        <Bubble remark={ownRemark.value} />
      )}
    </div>
  );
}
