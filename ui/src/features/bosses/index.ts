import type { Boss } from "../../bindings";
import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";

declare module "../../play/feature" {
  interface Sheets {
    bossLadder: object;
    bossBriefing: { boss: Boss };
  }
}

export const bosses = {
  presenters: { boss: async () => (await import("./presenter")).presenter },
  words: ["boss-names", "bosses", "games"],
  sheets: {
    bossLadder: async () => (await import("./ladder")).BossLadder,
    bossBriefing: async () => (await import("./briefing")).BossBriefing,
  },
  menuTiles: [
    { mode: "boss", icon: "star", colour: "#a62c34", choose: () => openSheet("bossLadder") },
  ],
} satisfies Feature;
