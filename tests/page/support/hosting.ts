import { startServer } from "./online";
import { UI } from "./paths";
import { launchInShell } from "./shell";

export const LINUX = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15";
export const WIFI = { name: "wlan0", ip: "127.0.0.1" };
export const CABLE = { name: "eth0", ip: "127.0.0.2" };

/**
 * Opens the page in a desktop shell whose hosting is a real server on loopback. A test may change
 * the `shell` that it is given; its `refusal` is how the next start ends.
 */
export async function launchAsHost({ shell: own, ...options } = {}) {
  const server = await startServer(own?.serves_browsers === false ? [] : ["--web", `${UI}/dist`]);
  await server.kill();
  const shell = { networks: [WIFI], earlier: [], serves_browsers: true, address: null, ...own };
  const answers = {
    hosting_address: () => shell.address,
    hosting_choices: () => shell,
    async start_hosting() {
      if (shell.refusal) return { kind: shell.refusal };
      if (!shell.address) await server.start();
      Object.assign(shell, { address: server.address, earlier: [server.address] });
      return { kind: "hosting", address: server.address };
    },
    async stop_hosting() {
      await server.kill();
      shell.address = null;
    },
  };
  return { ...(await launchInShell(LINUX, { ...options, answers })), shell, server };
}

export async function openHosting(app) {
  await app.menu("Play a friend");
  await app.button(/^Host on this network/).click();
}
