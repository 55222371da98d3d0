import type { Feature } from "../src/play/feature";
import { perform } from "../src/play/store";
import { followBack } from "./back";
import { seekLastingStorage } from "./lasting";

/** What only the browser version adds to the page. */
export const browser = {
  settings: async () => (await import("./storage-settings")).StorageSettings,
  start() {
    document.documentElement.toggleAttribute("data-launched", true);
    followBack();
    seekLastingStorage();
    // A connection that has given up, or is waiting to try again, tries at once.
    addEventListener("online", () => document.hidden || perform({ type: "resume" }));
    // It may have been hidden while it loaded.
    if (document.hidden) void perform({ type: "pause" });
  },
} satisfies Feature;
