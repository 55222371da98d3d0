import "../../shared/links.css";
import type { JSX } from "preact";
import type { Consent } from "../../bindings";
import { Section, Switch } from "../../kit/fields";
import { t } from "../../strings";
import { HelpLinks } from "./help";
import { online, request, requestQuietly } from "./request";
import { Outcome } from "./sheet";

/** The part of Settings that is about online play. Showing it opens no connection. */
export function OnlineSettings(): JSX.Element {
  return (
    <>
      <Section title={t("mode-online")}>
        <Consents />
        {!online.value.account && <p class="note">{t("consent-guest")}</p>}
        <div class="links">
          <HelpLinks withServer />
        </div>
      </Section>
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
