import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { program } from "../../page/support/paths";
import { scratchFolder, start, stop } from "./processes";

/** `MANCALA_APP` points the tests at another build, such as an installed package's. */
export const APP = process.env.MANCALA_APP ?? program("mancala");

export type Desktop = Awaited<ReturnType<typeof openDesktop>>;

/** An unseen screen and an empty home folder, which last for one test. */
export async function openDesktop(size = "1440x900") {
  const folder = scratchFolder();
  const home = join(folder, "home");
  mkdirSync(home);
  const options = ["-displayfd", "3", "-screen", "0", `${size}x24`, "-fbdir", folder];
  const server = start("Xvfb", [...options, "-nolisten", "tcp", "-noreset"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  // Asked nicely, it removes its socket.
  onTestFinished(() => stop(server, "SIGTERM"));
  const [number] = await once(server.stdio[3], "data");

  const environment = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: "C.UTF-8",
    DISPLAY: `:${String(number).trim()}`,
    NO_AT_BRIDGE: "1",
    MANCALA_DATA_DIR: join(folder, "data"),
  };
  return {
    folder,
    home,
    data: environment.MANCALA_DATA_DIR,
    /** The screen's pixels, as an X window dump. */
    screen: join(folder, "Xvfb_screen0"),
    environment,
    isShown: (window) =>
      spawnSync("xdotool", ["search", "--onlyvisible", "--name", "."], { env: environment })
        .stdout.toString()
        .split("\n")
        .includes(window),
    /** Real input and real windows, beneath what WebDriver can reach. */
    xdotool: (...args) =>
      execFileSync("xdotool", args, { env: environment, encoding: "utf8", timeout: 30_000 }).trim(),
  };
}
