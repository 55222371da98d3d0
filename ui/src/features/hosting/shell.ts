/** The page's side of `src-tauri/src/hosting`. An address is `192.168.1.23:7448`. */

import { signal } from "@preact/signals";
import { Failure } from "../../platform/failure";
import { askHost } from "../../platform/host";
import { perform } from "../../play/store";
import { t } from "../../strings";

export interface Choices {
  networks: { name: string; ip: string }[];
  /** Where this computer has hosted before, the latest first. */
  earlier: string[];
  serves_browsers: boolean;
}

type Outcome =
  { kind: "hosting"; address: string } | { kind: "network_gone" | "port_taken" | "not_stored" };

/** Where the shell is hosting now. */
export const hostedAt = signal<string | null>(null);
/** Null until the shell has been asked. */
export const choices = signal<Choices | null>(null);

export const ipOf = (address: string): string => address.replace(/:\d+$/, "");
export const serverAt = (address: string): string => `ws://${address}/play`;

export async function refresh(): Promise<void> {
  hostedAt.value = await askHost<string | null>("hosting_address");
  choices.value = await askHost<Choices>("hosting_choices");
}

/** At a whole address, or at an IP address with a port of the shell's choosing. Gives the address. */
export async function startHosting(where: string): Promise<string> {
  const [ip, port] = where.split(":");
  const values = { ip, port: port ? Number(port) : null };
  const outcome = await askHost<Outcome>("start_hosting", values).finally(refresh);
  if (outcome.kind !== "hosting") throw new Failure(t(`hosting-${outcome.kind}`, { where }));
  return outcome.address;
}

/** Earlier games need their own address, as that is what their players' links and seats name. */
export async function hostAgain(address: string): Promise<void> {
  await startHosting(address);
  await perform({ type: "friend", request: { kind: "tryAgain" } });
}

export async function stopHosting(): Promise<void> {
  await askHost("stop_hosting");
  hostedAt.value = null;
}
