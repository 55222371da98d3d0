import type { JSX } from "preact";
import { Button } from "../../kit/controls";
import { closeTop, Sheet } from "../../kit/layers";
import { send } from "../../platform/backend";
import { view } from "../../play/store";
import { t } from "../../strings";
import { Form } from "./form";
import { describe, fail, online } from "./request";
import { connect, Outcome } from "./sheet";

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
