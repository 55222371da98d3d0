// `npm run types` fails if any line marked here compiles.

import { t, tCase } from "./text";

declare const speed: "slow" | "fast";
declare const newSpeed: "slow" | "reckless";
declare const says: "home" | "seeds";
declare const fault: { kind: "empty" } | { kind: "noSuchPit"; pit: number; pits: number };

t(`speed-${speed}`);
t(says, { count: 1 });
tCase("record", fault);

// @ts-expect-error: no such message
t("no-such-id");
// @ts-expect-error: one member of the union has no message
t(`speed-${newSpeed}`);
// @ts-expect-error: no variables
t("seeds");
// @ts-expect-error: a variable is missing
t("turn", { who: "you" });
// @ts-expect-error: one member of the union needs a variable
t(says);
// @ts-expect-error: a message that it refers to needs a variable
t("lands-capture", { counters: "seeds" });
// @ts-expect-error: a plural needs a number
t("seeds", { count: "one" });
// @ts-expect-error: the selector has no such variant
t("name-of-level", { level: "reckless" });
// @ts-expect-error: a case has no message
tCase("record", { kind: "noSuchCase" });
// @ts-expect-error: a case lacks a variable
tCase("record", { kind: "noSuchPit", pit: 9 });
