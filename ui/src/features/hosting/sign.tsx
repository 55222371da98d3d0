import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Banner } from "../../kit/banner";
import { Button } from "../../kit/controls";
import { lastingSign } from "../../kit/layers";
import { report, view } from "../../play/store";
import { sentences, t } from "../../strings";
import { choices, hostAgain, hostedAt, refresh, serverAt, stopHosting } from "./shell";

/** About how long it takes to find a phone and scan a code. */
const PATIENCE_MILLIS = 45_000;

const detail = computed(() => {
  const { detail } = view.value.table;
  return detail.kind === "friend" ? detail : undefined;
});

/** The address of the game on the board, if this computer is or was its host. */
const ownAddress = computed(() =>
  choices.value?.earlier.find((address) => serverAt(address) === detail.value?.server),
);

/** The hosted invitation on the board, while no guest has come to it. */
const unanswered = computed(() => {
  const game = detail.value;
  if (!game || ownAddress.value !== hostedAt.value) return undefined;
  const isEmpty = !game.seats.n && (game.role === "player" || !game.seats.s);
  return isEmpty && game.stage === "open" ? game.id : undefined;
});
const isOverdue = signal(false);

let isFollowing = false;

/** Puts up the sign, which from then on says whatever the shell last said. */
export function followHosting(): Promise<void> {
  if (!isFollowing) {
    lastingSign.value = HostingSign;
    effect(() => {
      isOverdue.value = false;
      if (unanswered.value === undefined) return;
      const timer = setTimeout(() => {
        isOverdue.value = true;
      }, PATIENCE_MILLIS);
      return () => clearTimeout(timer);
    });
  }
  isFollowing = true;
  return refresh();
}

function HostingSign(): JSX.Element | null {
  const [address, own] = [hostedAt.value, ownAddress.value];
  const waitsForHost = own && own !== address && detail.value?.stage !== "closed";
  if (!address && !waitsForHost) return null;
  return (
    <div class="hosting-sign" role="status">
      {address && (
        <Banner
          news="wifi"
          text={sentences(t("hosting-at", { address }), isOverdue.value && t("hosting-nobody"))}
        >
          <Button
            kind="quiet"
            label={t("hosting-stop")}
            onPress={() => stopHosting().catch(report)}
          />
        </Banner>
      )}
      {waitsForHost && (
        <Banner text={address ? t("hosting-elsewhere", { address: own }) : t("hosting-off")}>
          <Button
            kind="quiet"
            label={t("hosting-again")}
            onPress={() => hostAgain(own).catch(report)}
          />
        </Banner>
      )}
    </div>
  );
}
