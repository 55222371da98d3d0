import type { Feature } from "../../play/feature";

declare module "../../play/feature" {
  interface Sheets {
    statistics: object;
  }
}

export const statistics = {
  sheets: { statistics: async () => (await import("./sheet")).StatisticsSheet },
} satisfies Feature;
