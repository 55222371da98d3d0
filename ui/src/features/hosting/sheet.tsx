import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameChoice } from "../../bindings";
import { Banner } from "../../kit/banner";
import { Button } from "../../kit/controls";
import { Choice } from "../../kit/fields";
import { Sheet } from "../../kit/layers";
import { goToBoard } from "../../play/actions";
import { report, view } from "../../play/store";
import { GameChooser, likelyChoice } from "../../shared/game-chooser";
import { Way } from "../../shared/way";
import { t } from "../../strings";
import { choices, hostAgain, hostedAt, ipOf, serverAt, startHosting } from "./shell";
import { followHosting } from "./sign";

const PLAYERS = ["host", "others"] as const;

export function HostingSheet(): JSX.Element {
  const [players, setPlayers] = useState<(typeof PLAYERS)[number]>("host");
  const [game, setGame] = useState<GameChoice>(likelyChoice);
  const [picked, setPicked] = useState(hostedAt.value && ipOf(hostedAt.value));
  const look = () => followHosting().catch(report);
  useEffect(() => void look(), []);

  if (!choices.value) return <Sheet title={t("hosting")}>{null}</Sheet>;
  const { networks, earlier, serves_browsers } = choices.value;
  const network = networks.find(({ ip }) => ip === picked) ?? networks[0];
  if (!network) {
    const footer = <Button kind="primary" label={t("hosting-look")} onPress={look} />;
    return (
      <Sheet title={t("hosting")} footer={footer}>
        <p>{t("hosting-no-network")}</p>
      </Sheet>
    );
  }

  const invite = async () => {
    const server = serverAt(await startHosting(network.ip));
    const watch = players === "others";
    await goToBoard({ type: "friend", request: { kind: "invite", game, server, watch } });
  };
  const label = t(hostedAt.value ? "hosting-invite" : "hosting-start");
  const last = earlier.find((address) => ipOf(address) === network.ip);
  return (
    <Sheet
      title={t("hosting")}
      footer={<Button kind="primary" label={label} onPress={() => invite().catch(report)} />}
    >
      <div class="stack">
        {serves_browsers ? <p>{t("hosting-how")}</p> : <Banner text={t("hosting-apps-only")} />}
        {last && !hostedAt.value && <Resume address={last} />}
        {networks.length > 1 && (
          <Choice
            label={t("hosting-network")}
            value={network.ip}
            options={networks.map(({ ip }) => ip)}
            name={(ip) => ip}
            note={t("hosting-network-about", { name: network.name })}
            onChange={setPicked}
          />
        )}
        <Choice
          label={t("hosting-players")}
          value={players}
          options={PLAYERS}
          name={(who) => t(`hosting-players-${who}`)}
          note={t(`hosting-players-${players}-about`)}
          onChange={setPlayers}
        />
        <GameChooser value={game} onChange={setGame} compact />
      </div>
    </Sheet>
  );
}

/** Hosts where this computer last did, and goes to the first of its games there, if it has one. */
function Resume({ address }: { address: string }): JSX.Element {
  const resume = async () => {
    await hostAgain(address);
    const game = view.value.friend.games.find(
      ({ server, standing }) => server === serverAt(address) && standing !== "closed",
    );
    if (game) await goToBoard({ type: "friend", request: { kind: "open", id: game.id } });
  };
  return (
    <Way
      icon="again"
      title={t("hosting-again")}
      note={t("hosting-again-about", { address })}
      onPress={() => resume().catch(report)}
    />
  );
}
