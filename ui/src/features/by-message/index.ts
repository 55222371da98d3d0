import type { Feature } from "../../play/feature";
import { waiting } from "./waiting";

declare module "../../play/feature" {
  interface Sheets {
    byMessage: object;
    shareBoard: object;
  }
}

export const byMessage = {
  presenters: { byMessage: async () => (await import("./presenter")).presenter },
  words: ["by-message", "share", "result"],
  sheets: {
    byMessage: async () => (await import("./sheet")).ByMessageSheet,
    shareBoard: async () => (await import("./share-board")).ShareBoardSheet,
  },
  friendWay: async () => (await import("./ways")).ByMessageWays,
  waiting,
} satisfies Feature;
