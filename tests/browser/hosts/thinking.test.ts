/** Each host runs the core's searches, and calls them off, in a way of its own. */

import { expect, test } from "vitest";
import { openApp } from "../support/app";

const setHidden = (app, hidden) =>
  app.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a first launch is ready to play, and the computer answers a touch", async () => {
  const app = await openApp();
  expect(await app.status()).toMatch(/^Your turn Place a man on an empty point\. .* to win\.$/);
  expect(await app.count('[data-point][data-man="none"]')).toBe(24);
  expect(await app.count(".mark:not(.mark-vacant)")).toBe(0);
  await app.tap("d6");
  await expect.poll(() => app.count('[data-man="black"]')).toBe(1);
  expect(await app.manOn("d6")).toBe("white");
  expect([await app.count(".player.near .hand i"), await app.count(".offer")]).toEqual([8, 0]);
  expect(await app.page.locator(".moves .turn").allTextContents()).toEqual(await app.turns());
});

test("a hint is drawn and explained until the turn is played", async () => {
  const app = await openApp({ turns: ["b6", "g4", "b4"] });
  await app.press("Hint", "Allow hints");
  await expect.poll(app.status).toContain("Try b2. That blocks the mill on b2-b4-b6.");
  expect([await app.count(".mark-advice"), await app.count(".mark-threat-line")]).toEqual([1, 1]);
  await app.tap("b2");
  await expect.poll(() => app.count(".mark-advice")).toBe(0);
});

test("the coach holds the computer back until the player takes back or plays on", async () => {
  const app = await openApp({
    settings: { coach: true, animation: "off" },
    async prepare(core) {
      await core.run("study_board", { action: { kind: "open-text", text: "b6 g4 b4 b2" } });
      await core.run("play_on", { setup: (await core.game()).setup, keep: false });
    },
  });
  await app.tap("d6");
  await expect.poll(app.status).toMatch(/That lets the computer force a win .*The reply is f6/);
  await app.press("Undo");
  await expect.poll(() => app.manOn("d6")).toBe("none");
  await app.tap("d6");
  await expect.poll(app.status).toContain("That lets the computer force a win");
  expect(await app.turns()).toHaveLength(5);
  await app.press("Play on");
  await expect.poll(async () => (await app.turns()).length).toBe(6);
});

test("while the computer thinks, taps change nothing and an undo leaves no stray move", async () => {
  const app = await openApp();
  const startThinking = app.holdRequests("ai_reply");
  const deliverReply = app.holdAnswers("ai_reply");
  await app.tap("d6");
  await expect.poll(app.status).toContain("The computer's turn");
  await app.tap("a1");
  await expect.poll(app.status).toContain("Wait for the computer's move.");
  startThinking();
  await expect.poll(app.turns).toHaveLength(2);
  await app.press("Undo");
  await expect.poll(() => app.manOn("d6")).toBe("none");
  deliverReply();
  await expect.poll(app.answered).toContain("ai_reply");
  expect(await app.count('[data-man="none"]')).toBe(24);
  expect(await app.status()).toBe("Your turn Place a man on an empty point.");
  expect(app.sent.filter(({ command }) => command === "ai_reply")).toHaveLength(1);
});

test("a hidden page calls the search off, and asks again when it is back", async () => {
  const app = await openApp();
  const startThinking = app.holdRequests("ai_reply");
  await app.tap("d6");
  await expect.poll(() => app.sentAs("ai_reply")).toHaveLength(1);
  await setHidden(app, true);
  await expect.poll(app.answered).toContain("suspend");
  await app.settle();
  expect(app.sentAs("suspend")).toHaveLength(1);
  expect(app.sentAs("ai_reply")).toHaveLength(1);
  await setHidden(app, false);
  await expect.poll(() => app.sentAs("ai_reply")).toHaveLength(2);
  // Both requests now reach the core, and must make one move between them.
  startThinking();
  const answers = async () => (await app.answered()).filter((name) => name === "ai_reply");
  await expect.poll(async () => (await answers()).length).toBeGreaterThanOrEqual(2);
  await expect.poll(app.status).toContain("Your turn");
  expect(await app.turns()).toHaveLength(2);
});
