import { computed, effect } from "@preact/signals";
import { askHost, inDesktopShell } from "../../platform/host";
import type { Feature } from "../../play/feature";
import { report, view } from "../../play/store";
import { loadWords } from "../../strings";

declare module "../../play/feature" {
  interface Sheets {
    hosting: object;
  }
}

export const hosting = {
  words: ["hosting"],
  sheets: { hosting: async () => (await import("./sheet")).HostingSheet },
  friendWay: async () => (await import("./way")).HostingWay,
  start: watchForNeed,
} satisfies Feature;

/** The shell goes on hosting through a reload of the page, and a friend's game may be one of ours. */
function watchForNeed(): void {
  if (!inDesktopShell) return;
  const follow = () =>
    Promise.all([import("./sign"), loadWords(hosting.words)])
      .then(([{ followHosting }]) => followHosting())
      .catch(report);
  void askHost("hosting_address").then((address) => address && follow(), report);
  const isWithFriend = computed(() => view.value.table.mode === "friend");
  effect(() => void (isWithFriend.value && follow()));
}
