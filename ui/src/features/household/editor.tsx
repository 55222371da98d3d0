import "./editor.css";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Alias, MemberView } from "../../bindings";
import { Button } from "../../kit/controls";
import { TextField } from "../../kit/fields";
import { closeTop, confirm, Sheet } from "../../kit/layers";
import { explain } from "../../platform/failure";
import { view } from "../../play/store";
import { ANIMALS, Animal } from "../../shared/animals";
import { playerName } from "../../shared/player-name";
import { t } from "../../strings";
import { request } from "./request";

/** The name and portrait of `player`, or of a new one. */
export function PlayerEditor({ player }: { player?: MemberView }): JSX.Element {
  const { players, longestName } = view.value.household;
  const unused = ANIMALS.find((animal) => players.every(({ portrait }) => portrait !== animal));
  const [typed, setTyped] = useState(player?.name ?? "");
  const [portrait, setPortrait] = useState<Alias>(player?.portrait ?? unused ?? "unknown");
  const [fault, setFault] = useState("");
  const isSending = useRef(false);
  const attempt = (send: () => Promise<unknown>) => {
    if (isSending.current) return;
    isSending.current = true;
    return send().then(closeTop, (cause) => {
      isSending.current = false;
      setFault(explain(cause));
    });
  };
  const save = () =>
    attempt(() => {
      // A name pasted from a table brings its tabs along.
      const name = typed.replace(/\p{Cc}+/gu, " ");
      if (!player) return request({ kind: "add", name, portrait });
      const staysNameless = player.name === null && !name.trim();
      const edit = { player: player.number, name: staysNameless ? null : name, portrait };
      return request({ kind: "edit", ...edit });
    });
  const remove = (leaver: MemberView) => {
    const name = playerName(leaver);
    const [title, text] = [t("players-remove-title", { name }), t("players-remove-text")];
    confirm({ title, text, yes: t("players-remove") }, () =>
      attempt(() => request({ kind: "remove", player: leaver.number })),
    );
  };
  const footer = (
    <>
      {player && players.length > 1 && (
        <Button kind="danger" label={t("players-remove")} onPress={() => remove(player)} />
      )}
      <Button kind="primary" label={t(player ? "players-save" : "players-join")} onPress={save} />
    </>
  );
  return (
    <Sheet title={t(player ? "players-edit-title" : "players-new-title")} footer={footer}>
      <form
        class="player-editor"
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <Animal alias={portrait} />
        <TextField
          label={t("players-name")}
          value={typed}
          onInput={(name) => {
            setTyped(name);
            setFault("");
          }}
          input={{ maxLength: longestName, enterkeyhint: "done" }}
        />
        <p class="failure" role="alert">
          {fault}
        </p>
      </form>
      <PortraitChoice value={portrait} onChange={setPortrait} />
    </Sheet>
  );
}

function PortraitChoice(props: { value: Alias; onChange(portrait: Alias): void }): JSX.Element {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{t("players-portrait")}</legend>
      <div class="portrait-choice">
        {ANIMALS.map((alias) => (
          <label key={alias}>
            <input
              type="radio"
              name={group}
              aria-label={t("name-of-alias", { alias })}
              checked={alias === props.value}
              onChange={() => props.onChange(alias)}
            />
            <Animal alias={alias} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
