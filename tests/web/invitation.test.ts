import { expect, test } from "vitest";
import { says } from "../page/support/friend";
import { playOut, startServer } from "../page/support/online";
import { visit } from "./support/phone";
import { BUILT } from "./support/site";

test("#invite gives a link that seats a friend, who keeps the seat, while a latecomer watches", async () => {
  const server = await startServer(["--web", BUILT]);
  const site = { address: `http://${server.address}/` };
  const ada = await visit({ site, link: "#invite" });
  const address = await ada.page.locator("[data-invite-link]").getAttribute("data-invite-link");
  expect(address.startsWith(`${site.address}#join=`)).toBe(true);
  const link = new URL(address).hash;

  // From here on, nothing is pressed but pits and their keys.
  const bo = await visit({ site, link });
  await ada.page.locator("dialog").waitFor({ state: "detached" });
  expect([await ada.phase(), await bo.phase()]).toEqual(["ready", "busy"]);
  await ada.page.keyboard.press("1");
  await bo.page.locator('[data-phase="ready"]').waitFor();
  expect(await bo.counts()).toBe("4,4,4,4,4,4/0,5,5,5,5,4 0 0");

  await bo.restart();
  await bo.settled();
  await bo.page.keyboard.press("1");
  await expect.poll(() => ada.counts()).toBe("0,5,5,5,5,4/0,5,5,5,5,4 0 0");
  await bo.page.locator('[data-action="undo"]').tap();
  await ada.button("Allow").tap();
  await expect.poll(() => bo.counts()).toBe("4,4,4,4,4,4/0,5,5,5,5,4 0 0");
  await bo.pit("s2").tap();
  await expect.poll(() => ada.counts()).toBe("0,5,5,5,5,4/4,0,5,5,5,5 0 0");

  const cy = await visit({ site, link });
  await says(cy, "Both seats are taken, so you are watching.");
  await playOut(ada, bo);
  await cy.page.locator('[data-phase="over"]').waitFor();
  expect(await cy.counts()).toBe(await ada.counts());
  const [own, other] = (await ada.counts()).split(" ").slice(1);
  expect((await bo.counts()).split(" ").slice(1)).toEqual([other, own]);
  expect(Number(own) + Number(other)).toBe(48);

  for (const player of [ada, bo]) await player.page.locator('[data-action="again"]').tap();
  await bo.page.locator('[data-phase="ready"]').waitFor();
  await expect.poll(() => cy.counts()).toBe("4,4,4,4,4,4/4,4,4,4,4,4 0 0");
});
