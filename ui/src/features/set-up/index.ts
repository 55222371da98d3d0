import type { Feature } from "../../play/feature";

declare module "../../play/feature" {
  interface Sheets {
    setUp: object;
  }
}

export const setUp = {
  sheets: { setUp: async () => (await import("./sheet")).SetUpSheet },
} satisfies Feature;
