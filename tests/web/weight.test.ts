import { expect, test } from "vitest";
import { fetchedForFirstMove, total } from "./support/weight";

// Arabic's words are the heaviest.
test.for(["en", "ar"])(
  "in %s at most 600 KB come before the first move, and Pepper's reply needs no weights and no book",
  async (locale) => {
    const { before, forReply } = await fetchedForFirstMove(locale);
    expect(before.map(({ name }) => name)).toContainEqual(
      expect.stringContaining("mancala_web_bg"),
    );
    expect(total(before)).toBeLessThanOrEqual(600_000);
    // About what 4 Mbit/s bring while a first move's seeds fall.
    expect(total(forReply)).toBeLessThanOrEqual(250_000);
    expect([...before, ...forReply].filter(({ name }) => /\.(bin|txt)$/.test(name))).toEqual([]);
  },
);
