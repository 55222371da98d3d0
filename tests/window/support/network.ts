import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { scratchFolder, start } from "./processes";

const ip = (words) => execFileSync("ip", words.split(" "), { encoding: "utf8", stdio: "pipe" });

/** Why this process cannot make a network namespace, which takes root. Null if it can. */
export function whyNoNamespaces() {
  const name = `mancala-${process.pid}-trial`;
  const { status, stderr, error } = spawnSync("ip", ["netns", "add", name], { encoding: "utf8" });
  if (error) throw error;
  if (status !== 0) return stderr.trim();
  ip(`netns delete ${name}`);
  return null;
}

/** Two machines with a cable between them and no way to any other, for one test. */
export function makeNetwork() {
  const machines = [machine("computer", "192.168.77.10"), machine("phones", "192.168.77.20")];
  const [computer, phones] = machines;
  ip(`-n ${computer.name} link add lan type veth peer name lan netns ${phones.name}`);
  for (const { name, address } of machines) {
    // An IPv6 address would appear a moment later, and Chromium drops its requests at any change.
    ip(`-n ${name} link set lan addrgenmode none`);
    ip(`-n ${name} address add ${address}/24 dev lan`);
    for (const link of ["lo", "lan"]) ip(`-n ${name} link set ${link} up`);
  }
  return { computer, phones };
}

const RELAY = `const net = require("node:net");
  net.createServer((near) => {
    const far = net.connect(Number(process.argv[2]), "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => (near.destroy(), far.destroy()));
    near.pipe(far).pipe(near);
  }).listen(process.argv[1]);`;

const KNOCK = `require("node:net").connect(Number(process.argv[2]), process.argv[1])
  .on("connect", () => (console.log("open"), process.exit()))
  .on("error", ({ code }) => console.log(code));`;

function machine(role, address) {
  const name = `mancala-${process.pid}-${role}`;
  ip(`netns add ${name}`);
  onTestFinished(() => void ip(`netns delete ${name}`));
  /** What to put before a command to run it there. */
  const prefix = ["ip", "netns", "exec", name];
  const run = (...command) =>
    execFileSync(prefix[0], [...prefix.slice(1), ...command], { encoding: "utf8" }).trim();
  return {
    name,
    address,
    prefix,
    /** Where anything on this machine listens, apart from loopback. */
    listening: () =>
      (run("ss", "-Hltn").match(/\S+:\d+(?= )/g) ?? []).filter((at) => !at.startsWith("127.")),
    /** "open", or the error that a connection from this machine meets. */
    knock: (host, port) => run(process.execPath, "-e", KNOCK, host, `${port}`),
    /** Waits for a port of its loopback, and makes it answer on ours by way of the file system. */
    async forward(port) {
      const path = join(scratchFolder(), "relay");
      start(prefix[0], [...prefix.slice(1), process.execPath, "-e", RELAY, path, `${port}`]);
      const isUp = () => existsSync(path) && run("ss", "-Hltn", `sport = ${port}`);
      await vi.waitUntil(isUp, { timeout: 60_000 });
      const relay = createServer((near) => {
        const far = connect(path);
        const cut = () => [near, far].map((socket) => socket.destroy());
        for (const socket of [near, far]) socket.on("error", cut);
        near.pipe(far).pipe(near);
      }).listen(port, "127.0.0.1");
      onTestFinished(() => void relay.close());
      await once(relay, "listening");
    },
  };
}
