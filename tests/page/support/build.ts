import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { BRIDGE, UI } from "./paths";

/** Runs once before the page tests. */
export default function build() {
  if (!existsSync(BRIDGE))
    throw new Error("the bridge is missing: run `cargo build -p mancala-tests`");
  execSync("npm run --silent build -- --logLevel warn", {
    cwd: UI,
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  });
}
