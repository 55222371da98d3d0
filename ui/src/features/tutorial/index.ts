import type { Feature } from "../../play/feature";
import { Offer } from "./offer";

export const tutorial = {
  presenters: { tutorial: async () => (await import("./presenter")).presenter },
  words: ["tutorial", "family-lessons", "result"],
  Tool: Offer,
} satisfies Feature;
