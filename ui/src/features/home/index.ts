import type { Feature } from "../../play/feature";

declare module "../../play/feature" {
  interface Sheets {
    home: object;
  }
}

export const home = {
  sheets: { home: async () => (await import("./sheet")).HomeSheet },
} satisfies Feature;
