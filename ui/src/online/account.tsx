import type { JSX } from "preact";
import type { OnlineRequest } from "../bindings";
import { Button } from "../kit/controls";
import { confirm, open } from "../kit/layers";
import { saveRecordFile } from "../platform/files";
import { t } from "../text";
import { Form } from "./form";
import { fail, online, request } from "./request";
import { closeWith, OnlineSheet } from "./sheet";

export function AccountSheet(): JSX.Element {
  const { game, account } = online.value;
  const signOut = (everywhere: boolean) => {
    const yes = t(everywhere ? "sign-out-everywhere" : "sign-out");
    const text = t("sign-out-text", {
      name: account?.profile.player.name ?? "",
      playing: Number(game !== null && !game.game.result),
    });
    confirm({ title: yes, text, yes }, () => request({ kind: "signOut", everywhere }));
  };
  const withPassword = (kind: PasswordKind) => () => open(<PasswordSheet kind={kind} />);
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

async function exportData(): Promise<void> {
  const answer = await request({ kind: "export" });
  if (answer?.kind !== "export") return;
  await saveRecordFile("mancala-account.json", answer.document).catch(fail);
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
