import type { Feature } from "../../play/feature";

declare module "../../play/feature" {
  interface Sheets {
    players: object;
  }
}

export const household = {
  sheets: { players: async () => (await import("./sheet")).PlayersSheet },
  settings: async () => (await import("./settings")).HouseholdSettings,
} satisfies Feature;
