import type { Feature } from "../../play/feature";
import { openSheet } from "../../play/sheets";
import { report } from "../../play/store";
import { loadWords } from "../../strings";
import { ReviewButton } from "./buttons";

declare module "../../play/feature" {
  interface Sheets {
    openRecord: object;
  }
}

export const review = {
  presenters: { review: async () => (await import("./presenter")).presenter },
  words: ["aliases", "boss-names", "games", "records", "review", "review-words", "share"],
  sheets: { openRecord: async () => (await import("./open-record")).OpenRecordSheet },
  ResultButton: ReviewButton,
  actions: { open_record: () => openSheet("openRecord") },
  openRecord,
} satisfies Feature;

function openRecord(bytes: Uint8Array): void {
  Promise.all([import("./open-record"), loadWords(review.words)])
    .then(([{ openDropped }]) => openDropped(bytes))
    .catch(report);
}
