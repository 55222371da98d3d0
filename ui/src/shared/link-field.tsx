import "./link-field.css";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dismissBanner } from "../kit/banner";
import { TextField } from "../kit/fields";
import { explain } from "../platform/failure";
import { t } from "../strings";
import { plainDigits } from "./digits";
import { openAtBoard } from "./open-link";

interface LinkFieldProps {
  label: string;
  /** Codes are typed and links are pasted, so the keyboard is then one of digits. */
  takesCode?: boolean;
  /** In place of opening it and going to the board. It may resolve to why the text led nowhere. */
  open?(text: string): Promise<string | undefined>;
}

/** Takes a typed code, a link, or a whole message with a link in it. A mistake can be put right. */
export function LinkField({ label, takesCode, open = openAtBoard }: LinkFieldProps): JSX.Element {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const told = useRef<HTMLParagraphElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    if (problem) told.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);

  const submit = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    dismissBanner("command");
    setProblem(undefined);
    setBusy(true);
    setProblem(await open(plainDigits(text)).catch(explain));
    setBusy(false);
  };
  // A field drops the line breaks of a message, which would join the link to the word after it.
  const paste = (event: JSX.TargetedClipboardEvent<HTMLInputElement>) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    setText(pasted.replace(/[\r\n]+/g, " ").trim());
  };
  return (
    <form class="link-field" onSubmit={submit}>
      <TextField
        label={label}
        value={text}
        onInput={setText}
        input={{
          required: true,
          dir: "ltr",
          inputMode: takesCode ? "numeric" : "url",
          autocapitalize: "none",
          autocorrect: "off",
          enterkeyhint: "go",
          "aria-describedby": id,
          onPaste: paste,
        }}
      />
      <button type="submit" class="button plain" aria-disabled={busy || undefined}>
        {t(busy ? "link-opening" : "link-open")}
      </button>
      <p ref={told} id={id} class="failure" role="alert">
        {problem}
      </p>
    </form>
  );
}
