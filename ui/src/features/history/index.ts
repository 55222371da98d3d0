import type { Feature } from "../../play/feature";

declare module "../../play/feature" {
  interface Sheets {
    history: object;
  }
}

export const history = {
  sheets: { history: async () => (await import("./sheet")).HistorySheet },
} satisfies Feature;
