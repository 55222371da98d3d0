import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/controls";
import { Section } from "../../kit/fields";
import { Sheet } from "../../kit/layers";
import { writeMail } from "../../platform/mail";
import { sentences, t, unmarked } from "../../strings";
import { fail, online } from "./request";
import { ServerSheet } from "./server";
import { Link, Outcome } from "./sheet";

export function HelpLinks({ withServer }: { withServer?: boolean }): JSX.Element {
  return (
    <>
      {withServer && <Link icon="globe" label={t("server")} sheet={<ServerSheet />} />}
      <Link icon="shield" label={t("privacy")} sheet={<PrivacySheet />} />
      <Link icon="mail" label={t("help")} sheet={<HelpSheet />} />
    </>
  );
}

/** Who runs the server and where to write, as far as the app has been told. */
function Operator(): JSX.Element {
  const { server, address } = online.value;
  const { operator, contact } = server ?? {};
  return (
    <p class="card address selectable">
      {t("online-address", { address: address ?? "" })}
      <br />
      {sentences(
        operator && t("operator-name", { operator }),
        contact
          ? t("operator-contact", { contact })
          : t(server ? "operator-silent" : "operator-unknown"),
      )}
    </p>
  );
}

function PrivacySheet(): JSX.Element {
  return (
    <Sheet title={t("privacy")}>
      {(["device", "server", "others", "choices", "rights"] as const).map((part) => (
        <Section key={part} title={t(`privacy-${part}`)}>
          <p>{t(`privacy-${part}-text`)}</p>
        </Section>
      ))}
      <Operator />
    </Sheet>
  );
}

function HelpSheet(): JSX.Element {
  const [story, setStory] = useState("");
  const { account, server } = online.value;
  const [who, name] = [account ? "player" : "guest", account?.profile.player.name ?? ""] as const;
  const body = unmarked(t("help-body", { who, name, device: navigator.userAgent, story }));
  const write = () =>
    writeMail({ to: server?.contact ?? undefined, subject: t("help-subject"), body }).catch(fail);
  return (
    <Sheet
      title={t("help")}
      footer={<Button kind="primary" icon="mail" label={t("help-write")} onPress={write} />}
    >
      <Operator />
      <label class="field">
        {t("help-story")}
        <textarea
          class="text-input"
          dir="auto"
          rows={5}
          maxLength={1000}
          value={story}
          onInput={(event) => setStory(event.currentTarget.value)}
        />
        <span class="note">{t("help-draft")}</span>
      </label>
      <p class="card failed">{t("help-warning")}</p>
      <Outcome />
    </Sheet>
  );
}
