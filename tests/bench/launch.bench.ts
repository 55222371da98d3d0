// Both programs are timed from outside by the same means: from starting the process until the
// screen shows what it shows in the end. The board is drawn only once it can be played.

import { closeSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, test } from "vitest";
import { openDesktop } from "../window/support/desktop";
import { start, stop } from "../window/support/processes";
import { median, released, report } from "./support";

const [WIDTH, HEIGHT] = [1100, 720];
const ROUNDS = 21;
/** One language for each script. */
const OTHERS = ["fr", "ru", "ar"];

/** Reads the colours at points across the middle of the screen, where the board lies. */
function watch(screen) {
  const file = openSync(screen, "r");
  onTestFinished(() => closeSync(file));
  const read = (position, length) => {
    const bytes = Buffer.alloc(length);
    readSync(file, bytes, 0, length, position);
    return bytes;
  };
  const header = read(0, 100);
  const pixels = header.readUInt32BE(0) + header.readUInt32BE(76) * 12;
  const rowBytes = header.readUInt32BE(48);
  return () =>
    [0.42, 0.5, 0.58].flatMap((down) => {
      const row = read(pixels + Math.round(HEIGHT * down) * rowBytes, rowBytes);
      return Array.from({ length: 20 }, (_, step) => {
        const at = (170 + step * 40) * 4;
        return [...row.subarray(at, at + 3)];
      });
    });
}

/** Whether nine points in ten have exactly their final colour, which a plain board has not. */
function alike(seen, final) {
  const arrived = seen.filter((colour, index) => `${colour}` === `${final[index]}`);
  return arrived.length >= final.length * 0.9;
}

test("launch", async () => {
  const desktop = await openDesktop(`${WIDTH}x${HEIGHT}`);
  const look = watch(desktop.screen);
  const inLanguage = (language) => {
    const data = join(desktop.folder, language);
    mkdirSync(data);
    writeFileSync(join(data, "preferences.json"), JSON.stringify({ version: 4, language }));
    return { name: "mancala", variables: { MANCALA_DATA_DIR: data } };
  };
  const programs = [
    { name: "examples/empty_window" },
    { name: "mancala" },
    ...OTHERS.map(inLanguage),
  ].map((program) => ({ ...program, times: [] }));
  const launch = ({ name, variables }) =>
    start(released(name), [], { env: { ...desktop.environment, ...variables } });

  for (const program of programs) {
    const child = launch(program);
    await sleep(5000);
    program.final = look();
    await stop(child);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const program of programs) {
      await sleep(300);
      if (alike(look(), program.final)) throw new Error(`${program.name} showed nothing`);
      const started = performance.now();
      const child = launch(program);
      while (!alike(look(), program.final)) await sleep(4);
      program.times.push(performance.now() - started);
      await stop(child);
    }
  }

  const [empty, app, ...others] = programs.map(({ times }) => median(times));
  const figure = `${(app / empty).toFixed(2)}× (${app.toFixed(0)} ms against ${empty.toFixed(0)} ms)`;
  report("Launch to the finished board, over empty", figure, "at most 1.25×", app / empty <= 1.25);
  for (const [index, time] of others.entries())
    report(`Launch in ${OTHERS[index]}, over English`, `${(time / app).toFixed(2)}×`);
});
