import { expect, test } from "vitest";
import { launch, PHONE, pepperAt } from "./support/app";
import { openByMessage, paste, sendTurn } from "./support/by-message";
import { CLASSIC, SPRINT, says } from "./support/friend";

const phone = (more) => launch({ size: PHONE, touch: true, ...more });

test("two phones exchange turns, and each sees its own pits as South", async () => {
  const [ana, ben] = await Promise.all([phone(), phone({ time: 1_800_000_500_000 })]);
  await openByMessage(ana);
  await ana.button("Start").click();
  await ana.sow("s3");
  expect(await ana.button("Send turn").isDisabled()).toBe(true);
  await ana.pit("s6").tap();
  const turn = await sendTurn(ana);
  await expect.poll(() => ana.message()).toContain("Open your friend’s link");

  await ben.send({ type: "openLink", text: `Your move in Mancala. ${turn}` });
  await expect.poll(() => ben.counts()).toBe("5,5,5,5,4,4/4,4,0,5,5,0 0 2");
  await ben.settled();
  expect(await ben.message()).toContain("Friend sowed pits 3 and 6");
  await says(ben, "Choose one of your gold pits");
  await ben.pit("s1").tap();
  const answer = await sendTurn(ben);

  await ana.restart();
  await ana.button("Open reply").click();
  await paste(ana, answer.slice(0, -3));
  await ana.page.getByText("That link is damaged").waitFor();
  await paste(ana, answer);
  await expect.poll(() => ana.counts()).toBe("4,4,0,5,5,0/0,6,6,6,5,5 2 0");
  await ana.settled();

  // It has been answered, so it is not to be sent again.
  await ana.send({ type: "openLink", text: turn });
  await ana.page.getByText("That was your own link, not your friend’s.").waitFor();
});

test("a turn counts as sent once it is shared, and not if the share sheet is cancelled", async () => {
  const app = await phone();
  await app.page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException("cancelled", "AbortError"));
  });
  await app.send({ type: "byMessage", request: { kind: "start", game: CLASSIC } });
  await app.pit("s1").click();
  for (const name of ["Send turn", "Share", "Close", "Undo"]) await app.button(name).click();

  await app.page.evaluate(() => {
    navigator.share = async () => {};
  });
  await app.settled();
  await app.pit("s2").click();
  for (const name of ["Send turn", "Share", "Close"]) await app.button(name).click();
  await app.button("Resend").waitFor();
});

test("a reply that comes while the turn is still being sent gives the board back", async () => {
  const [ana, ben] = await Promise.all([phone(), phone({ time: 1_800_000_500_000 })]);
  await ana.send({ type: "byMessage", request: { kind: "start", game: CLASSIC } });
  await ana.pit("s1").tap();
  await ana.button("Send turn").click();
  const turn = await ana.page.locator(".share-link input").inputValue();
  await ben.send({ type: "openLink", text: turn });
  await expect.poll(() => ben.counts()).toBe("4,4,4,4,4,4/0,5,5,5,5,4 0 0");
  await ben.settled();
  await ben.pit("s1").tap();

  await ana.send({ type: "openLink", text: await sendTurn(ben) });
  await ana.page.locator("dialog").waitFor({ state: "detached" });
  await ana.page.keyboard.press("m");
  await ana.page.getByRole("heading", { name: "Home" }).waitFor();
});

test("a finished game offers a rematch under the board, and says who is to open it", async () => {
  const [ana, ben] = await Promise.all([phone(), phone({ time: 1_800_000_500_000 })]);
  await ana.send({ type: "byMessage", request: { kind: "start", game: SPRINT } });
  for (let [mover, other] = [ana, ben]; !(ana.view.table.ending && ben.view.table.ending); ) {
    const table = () => mover.view.table;
    await expect.poll(table).toSatisfy((it) => it.awaitsPerson || it.detail.link || it.ending);
    const { awaitsPerson, board, detail } = table();
    const { revision } = mover.bridge.latest;
    if (awaitsPerson) await mover.send({ type: "sow", pit: board.moves.at(-1).pit, revision });
    if (!detail.link) continue;
    await mover.send({ type: "byMessage", request: { kind: "sent" } });
    await other.send({ type: "openLink", text: detail.link.address });
    [mover, other] = [other, mover];
  }

  for (const app of [ana, ben]) {
    await app.button("Rematch").click();
  }
  await says(ana, "Your friend moves first. Send them the link.");
  await ben.page.locator('[data-phase="ready"]').waitFor();
});

test("a game that waits off the board is counted on the menu, and can be removed", async () => {
  const app = await phone();
  await openByMessage(app);
  await app.button("Start").click();
  await app.pit("s1").tap();
  await expect.poll(() => app.view.byMessage[0]?.awaits).toBe("sending");
  await app.send({ type: "openMode", mode: "classic" });
  await app.menu("Play a friend ?A game is waiting");
  await app.button(/^By message ?A game is waiting/).click();
  await app.button(/^Ready to send/).waitFor();
  await app.button("Remove").click();
  await app.button("Remove").click();
  await expect.poll(() => app.view.byMessage).toEqual([]);
});

test("a shared position opens in Explore on another device", async () => {
  const position = "0,0,0,0,2,1/1,0,0,0,2,0 25 17";
  const [ana, ben] = await Promise.all([phone({ save: pepperAt(`${position} s`) }), phone()]);
  await ana.menu("Play a friend");
  await ana.button(/^Share the board/).click();
  const text = await ana.page.locator(".share-link input").inputValue();
  await ben.send({ type: "openLink", text });
  await expect.poll(() => ben.counts()).toBe(position);
  await ben.button("Play on").waitFor();
});
