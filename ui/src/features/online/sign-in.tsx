import "../../shared/links.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../kit/controls";
import { confirm, open } from "../../kit/layers";
import { copyText } from "../../platform/files";
import { presentPlayer } from "../../play/store";
import { sentences, t } from "../../strings";
import { Form } from "./form";
import { HelpLinks } from "./help";
import { Portrait } from "./portraits";
import { describe, fail, online, request, tell } from "./request";
import { OnlineSheet } from "./sheet";

/** Once confirmed it is kept until an account is made, so that going back does not invite another answer. */
const age = signal<{ of: string; years: number } | null>(null);

/** Another player at this device is asked afresh. */
const whoIsAsked = () => JSON.stringify(presentPlayer());

/** What a guest sees of online play. */
export function Welcome(): JSX.Element {
  const { signedOutBy, server, address } = online.value;
  return (
    <>
      <div class="crowd">
        {(["fox", "owl", "turtle", "crane"] as const).map((look) => (
          <Portrait key={look} look={look} name="" />
        ))}
      </div>
      {signedOutBy && <p class="card failed">{describe(signedOutBy)}</p>}
      <p>
        {sentences(
          t("online-welcome"),
          server && t("online-grant", { amount: server.startingGrant }),
        )}
      </p>
      <div class="stack">
        <Button kind="primary" label={t("sign-up")} onPress={() => open(<SignUpSheet />)} />
        <Button label={t("sign-in")} onPress={() => open(<SignInSheet />)} />
      </div>
      {address && <p class="note address">{t("online-address", { address })}</p>}
      <div class="links">
        <HelpLinks withServer />
      </div>
    </>
  );
}

function SignUpSheet(): JSX.Element {
  const years = age.value?.of === whoIsAsked() ? age.value.years : null;
  const choosesName = years !== null && years >= online.value.socialAge;
  return (
    <OnlineSheet title={t("sign-up")}>
      {years === null ? (
        <Form
          key="age"
          fields={["age"]}
          submit={t("online-continue")}
          onSubmit={(values) => confirmAge(Number(values.age))}
        />
      ) : (
        <Form
          fields={choosesName ? ["newName", "newPassword"] : ["newPassword"]}
          submit={t("sign-up")}
          onSubmit={async ({ newName, newPassword: password }) => {
            const name = newName?.trim() || null;
            if (await request({ kind: "signUp", name, password, age: years })) age.value = null;
          }}
        >
          <p class="note">{t("age-given", { years })}</p>
          {!choosesName && <p>{t("sign-up-generated")}</p>}
        </Form>
      )}
    </OnlineSheet>
  );
}

/** Every age is asked about alike, so that the question does not hint at a better answer. */
function confirmAge(years: number): void {
  const [title, text] = [t("age-title", { years }), t("age-text")];
  confirm({ title, text, yes: t("age-yes"), no: t("age-no") }, () => {
    age.value = { of: whoIsAsked(), years };
  });
}

function SignInSheet(): JSX.Element {
  return (
    <OnlineSheet title={t("sign-in")}>
      <Form
        fields={["name", "password"]}
        submit={t("sign-in")}
        onSubmit={({ name, password }) => request({ kind: "signIn", name: name.trim(), password })}
      />
      <Button kind="quiet" label={t("recover")} onPress={() => open(<RecoverSheet />)} />
    </OnlineSheet>
  );
}

function RecoverSheet(): JSX.Element {
  return (
    <OnlineSheet title={t("recover")}>
      <Form
        fields={["name", "recoveryCode", "newPassword"]}
        submit={t("recover-submit")}
        onSubmit={(values) => request({ kind: "recover", ...values, name: values.name.trim() })}
      />
    </OnlineSheet>
  );
}

/** Shown until the player says that it is written down. */
export function RecoveryCode({ name, code }: { name: string; code: string }): JSX.Element {
  const copy = () => copyText(`${name}\n${code}`).then(() => tell(t("code-copied")), fail);
  return (
    <>
      <p>{t("code-about")}</p>
      <dl class="card recovery selectable">
        <dt>{t("field-name")}</dt>
        <dd dir="auto">{name}</dd>
        <dt>{t("field-recoveryCode")}</dt>
        <dd dir="ltr" data-recovery-code>
          {code}
        </dd>
      </dl>
      <div class="buttons">
        <Button label={t("code-copy")} onPress={copy} />
        <Button
          kind="primary"
          label={t("code-saved")}
          onPress={() => request({ kind: "forgetRecoveryCode" })}
        />
      </div>
    </>
  );
}
