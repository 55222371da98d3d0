import type { Feature } from "../../play/feature";
import { t } from "../../strings";
import { Offer, resume } from "./offer";

export const tutorial = {
  presenters: { tutorial: async () => (await import("./presenter")).presenter },
  words: ["tutorial", "family-lessons"],
  menuLink: { icon: "hint", label: () => t("tutorial"), choose: resume },
  Tool: Offer,
} satisfies Feature;
