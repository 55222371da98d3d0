import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  date,
  labels,
  list,
  loadAllWords,
  loadLanguage,
  minutes,
  t,
  tBold,
  unmarked,
  withBdi,
} from "./index";

const isolated = (text) => `\u2068${text}\u2069`;

beforeEach(() => loadLanguage("en"));
afterEach(() => vi.unstubAllGlobals());

test("a count of one is singular", () => {
  expect(t("seeds", { count: 1 })).toBe("1 seed");
  expect(t("seeds", { count: 2 })).toBe("2 seeds");
  expect(t("pearls", { count: 0 })).toBe("0 pearls");
});

test("an ending speaks of the game's own counters, whether or not it has a target", () => {
  const you = { who: "you", name: "", target: 25 };
  expect(t("end-target", { ...you, counters: "seeds", left: 1 })).toBe(
    "You reached the target of 25; the last seed stays on the board.",
  );
  expect(t("end-swept", { ...you, counters: "pearls", count: 3 })).toBe(
    "The 3 pearls left went to your store.",
  );
});

test("English with a left-to-right name has no invisible mark", () => {
  expect(t("thinking", { name: "Zoë 王" })).toBe("Zoë 王 is thinking…");
  expect(labels("Kalaha", false, "Level 2")).toBe("Kalaha · Level 2");
});

test.for(["ليلى", "שרה 2", "\u202eAda"])("%s is isolated in an English sentence", (name) => {
  expect(t("thinking", { name })).toBe(`${isolated(name)} is thinking…`);
});

test("a name cannot close its own isolation", () => {
  expect(t("thinking", { name: "\u2069ليلى" })).toBe(`${isolated("ليلى")} is thinking…`);
});

test("a Latin name and notation are isolated in a right-to-left sentence", async () => {
  expect(await loadLanguage("en", "rtl")).toMatchObject({ dir: "rtl" });
  await loadAllWords();
  expect(t("thinking", { name: "Ada" })).toContain(isolated("Ada"));
  expect(t("record-paste-note")).toContain(isolated("4,4,0,5,5,5/4,4,4,4,4,4 1 0 s"));
  expect(unmarked(t("thinking", { name: "Ada" }))).toMatch(/^Ada [\p{Script=Arabic} ]+…$/u);
});

test("the plain pseudo-language is longer, and runs left to right", async () => {
  expect(await loadLanguage("en", "")).toMatchObject({ dir: "ltr" });
  expect(t("home")).toBe("Ħóóɱéé");
});

test("for a language with no folder, the device's first that has one is used", async () => {
  vi.stubGlobal("navigator", { languages: ["C", "de-DE@euro", "in-ID", "fr"] });
  expect(await loadLanguage("xx")).toMatchObject({ tag: "id" });
});

test("a file that failed to load is tried again", async () => {
  // A language takes over the files of the last one, so this begins with none.
  vi.resetModules();
  const { loadAllWords, loadLanguage, t } = await import("./index");
  const { later } = await loadLanguage("en");
  vi.spyOn(later, "./history.ftl").mockRejectedValueOnce(new Error("no disk"));
  await expect(loadAllWords()).rejects.toThrow("no disk");
  await loadAllWords();
  expect(t("history-more")).toBe("Earlier games");
});

test("marks become elements, and a stray one loses no text", () => {
  const shape = (child) => (typeof child === "string" ? child : child.props.children.map(shape));
  const children = withBdi(`a${isolated(`b${isolated("c")}`)}\u2069d`);
  expect(children.map(shape)).toEqual(["a", ["b", ["c"]], "d"]);
  expect(children[1].type).toBe("bdi");
});

test("a variable is set in bold, even where the words round it look the same", () => {
  const [name, rest] = tBold("thinking", { name: "is" });
  expect([name.type, name.props.children, rest]).toEqual(["b", ["is"], " is thinking…"]);
});

test("lists, clocks and ratings are written as the language writes them", async () => {
  expect([list([3]), list([3, 6]), list([3, 6, 1])]).toEqual(["3", "3 and 6", "3, 6 and 1"]);
  expect(minutes(245)).toBe("4:05");
  await loadAllWords();
  expect(t("rank-provisional", { tier: "shell", rating: 1500 })).toBe("Shell 1500?");
  await loadLanguage("en", "rtl");
  expect(list(["a", "b"])).toBe("a وb");
});

test("a date is in the chosen language, as the device's region writes it", () => {
  const on = (...languages) => {
    vi.stubGlobal("navigator", { languages });
    return date(new Date(2027, 0, 15), { dateStyle: "medium" });
  };
  expect(on("en-US")).toBe("Jan 15, 2027");
  expect(on("de-DE", "en-US")).toBe("Jan 15, 2027");
  expect(on("de-DE")).toBe("15 Jan 2027");
  expect(on("en-US@posix")).toBe("15 Jan 2027");
});

test.for([
  ["kk-KZ", "15.01"],
  ["ar-EG", "15 يناير"],
  ["fr-SN", "15 janvier"],
])("a device in German and then %s has dates such as %s", async ([second, day]) => {
  vi.stubGlobal("navigator", { languages: ["de-DE", second] });
  await loadLanguage(null);
  expect(date(new Date(2027, 0, 15), { day: "numeric", month: "long" })).toBe(day);
});
