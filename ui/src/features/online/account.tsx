import type { JSX } from "preact";
import type { OnlineRequest } from "../../bindings";
import { Button } from "../../kit/controls";
import { confirm, open } from "../../kit/layers";
import { saveRecordFile } from "../../platform/files";
import { sentences, t } from "../../strings";
import { Form } from "./form";
import { fail, online, request, tell } from "./request";
import { closeWith, OnlineSheet } from "./sheet";

export function AccountSheet(): JSX.Element {
  const { game, account, consentUntold } = online.value;
  const signOut = (everywhere: boolean) => {
    const yes = t(everywhere ? "sign-out-everywhere" : "sign-out");
    const text = sentences(
      game && !game.game.result && t("sign-out-playing"),
      consentUntold && t("consent-untold"),
      t("sign-out-text", { name: account?.profile.player.name ?? "" }),
    );
    confirm({ title: yes, text, yes }, () => request({ kind: "signOut", everywhere }));
  };
  return (
    <OnlineSheet title={t("account")}>
      <div class="stack">
        <Button label={t("changePassword")} onPress={withPassword("changePassword")} />
        <Button label={t("newRecoveryCode")} onPress={withPassword("newRecoveryCode")} />
        <Button label={t("export")} onPress={exportData} />
        <Button label={t("sign-out")} onPress={() => signOut(false)} />
        <Button label={t("sign-out-everywhere")} onPress={() => signOut(true)} />
        <Button kind="danger" label={t("deleteAccount")} onPress={withPassword("deleteAccount")} />
      </div>
    </OnlineSheet>
  );
}

/** A recovery code was made that the player never said was written down. */
export function UnsavedCode(): JSX.Element {
  return (
    <div class="card stack failed">
      <p>{t("code-unsaved")}</p>
      <div class="buttons">
        <Button label={t("code-saved")} onPress={() => request({ kind: "forgetRecoveryCode" })} />
        <Button
          kind="primary"
          label={t("newRecoveryCode")}
          onPress={withPassword("newRecoveryCode")}
        />
      </div>
    </div>
  );
}

async function exportData(): Promise<void> {
  const asked = request({ kind: "export" });
  tell(t("export-fetching"));
  const answer = await asked;
  if (answer?.kind !== "export") return;
  await saveRecordFile("mancala-account.json", answer.document).then(
    (saved) => tell(t(saved ? "export-saved" : "export-not-saved")),
    fail,
  );
}

function withPassword(kind: PasswordKind): () => void {
  return () => open(<PasswordSheet kind={kind} />);
}

type PasswordKind = "changePassword" | "newRecoveryCode" | "deleteAccount";

/** Its words are the messages `KIND` and `KIND-about`. */
function PasswordSheet({ kind }: { kind: PasswordKind }): JSX.Element {
  const changes = kind === "changePassword";
  return (
    <OnlineSheet title={t(kind)}>
      <p>{t(`${kind}-about`)}</p>
      <Form
        fields={changes ? ["password", "newPassword"] : ["password"]}
        submit={t(kind)}
        danger={kind === "deleteAccount"}
        onSubmit={async (values) => {
          const done = await request({ kind, ...values } as OnlineRequest);
          if (done && changes) closeWith(t("password-changed"));
        }}
      />
    </OnlineSheet>
  );
}
