import type { Feature } from "../../play/feature";

export const friend = {
  presenters: { friend: async () => (await import("./presenter")).presenter },
} satisfies Feature;
