import type { JSX } from "preact";
import type { Consent } from "../../bindings";
import { Button, Section, Switch } from "../../kit/controls";
import { closeTop, Sheet } from "../../kit/layers";
import { send } from "../../platform/backend";
import { view } from "../../play/store";
import { t } from "../../strings";
import { Form } from "./form";
import { HelpLinks } from "./help";
import { describe, fail, online, request, requestQuietly } from "./request";
import { connect, Outcome } from "./sheet";

/** The part of Settings that is about online play. Showing it opens no connection. */
export function OnlineSettings(): JSX.Element {
  return (
    <>
      <Section title={t("mode-online")}>
        <Consents />
        {!online.value.account && <p class="note">{t("consent-guest")}</p>}
      </Section>
      <div class="menu-links">
        <HelpLinks withServer />
      </div>
      <Outcome />
    </>
  );
}

/** The two choices, for a signed-in player who is old enough to make them. */
function Consents(): JSX.Element | null {
  const { account, consentUntold } = online.value;
  if (!account?.social) return null;
  const { consent } = account;
  return (
    <>
      {(["analytics", "advertising"] as const).map((name) => (
        <Switch
          key={name}
          label={t(`consent-${name}`)}
          note={t(`consent-${name}-about`)}
          on={consent[name]}
          onChange={(on) => change(name, on)}
        />
      ))}
      {consentUntold && <p class="note">{t("consent-untold")}</p>}
    </>
  );
}

/** Turning one off cannot fail: it holds here at once, and the server is told when it can be. */
function change(name: keyof Consent, on: boolean): Promise<unknown> {
  return (on ? request : requestQuietly)({ kind: "changeConsent", [name]: on });
}

export function ServerSheet(): JSX.Element {
  const { address, connection, problem, game } = online.value;
  const choose = async (typed: string) => {
    const wanted = connection !== "offline" || problem;
    try {
      await send({ type: "changeSettings", changes: { server: typed.trim() || null } });
    } catch {
      return fail(describe({ code: "badAddress" }));
    }
    if (wanted) connect();
    closeTop();
  };
  const chosen = view.value.settings.server;
  return (
    <Sheet title={t("server")}>
      <p>{t("server-about")}</p>
      {game && !game.game.result ? (
        <p>{describe({ code: "stillPlaying" })}</p>
      ) : (
        <>
          <Form
            fields={["server"]}
            initial={{ server: address ?? "" }}
            submit={t("server-use")}
            onSubmit={({ server }) => choose(server)}
          />
          {chosen && <Button label={t("server-default")} onPress={() => choose("")} />}
        </>
      )}
      <Outcome />
    </Sheet>
  );
}
