import type { Boss } from "../../bindings";
import type { Feature } from "../../play/feature";

declare module "../../play/feature" {
  interface Sheets {
    bossLadder: object;
    bossBriefing: { boss: Boss };
  }
}

export const bosses = {
  presenters: { boss: async () => (await import("./presenter")).presenter },
  words: ["boss-names", "bosses", "games", "result"],
  sheets: {
    bossLadder: async () => (await import("./ladder")).BossLadder,
    bossBriefing: async () => (await import("./briefing")).BossBriefing,
  },
  today: async () => (await import("./today")).Today,
} satisfies Feature;
