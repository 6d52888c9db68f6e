import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";
import { storeLosses } from "../support/core";

const status = (app) => expect.poll(app.status);

test("the coach holds a move that would draw a won game, before that can count", async () => {
  const app = await openApp({
    settings: { coach: true, animation: "off" },
    async prepare(core) {
      const text = "WW./.../..W/B...../.../.B./..B w 0 0 49";
      await core.run("study_board", { action: { kind: "open-text", text } });
      await core.run("play_on", { setup: (await core.game()).setup, keep: false });
    },
  });
  await app.tap("e5", "c3");
  await status(app).toBe(
    "That is a draw: no man taken in 25 moves You can still win. “Undo” or “Play on”?",
  );
  expect(await app.count(".mark-threat, .mark-threat-arrow")).toBe(2);
  await app.press("Undo");
  await status(app).toContain("Your turn");
  expect(await app.core.game()).toMatchObject({ turns: [], counted: null });
  await app.tap("e5", "c3");
  await status(app).toContain("That is a draw");
  await app.press("Play on");
  await status(app).toBe("Draw No man was taken in 25 moves.");
});

test("a past game is stepped through by keys and by its list of moves", async () => {
  const app = await openApp({ device: DESKTOP, files: (folder) => storeLosses(folder, 1) });
  await app.go("games");
  const row = app.page.getByRole("button", { name: /^Lost · Hard/ });
  await expect.poll(() => row.locator('[href="#man-white"]').count()).toBe(6);
  expect(await row.locator('[href="#man-black"]').count()).toBe(9);
  await row.click();
  await app.page.getByRole("heading", { name: "Where it turned" }).waitFor();
  await status(app).toContain("9. e4 gives a man away");
  for (const [key, words] of [
    ["ArrowLeft", "8… "],
    ["Home", "White's turn"],
    ["ArrowRight", "1. b6"],
    ["End", "The computer wins"],
  ]) {
    await app.page.keyboard.press(key);
    await status(app).toContain(words);
  }
  await app.press("1… g4");
  await status(app).toContain("1… g4 Neither side can force a win.");
  await app.page.keyboard.press("Escape");
  await row.waitFor();
});

test("the analysis board values every turn, and a set-up position is checked", async () => {
  const app = await openApp();
  await app.go("games", "Analysis board");
  await app.tap("b6", "g4", "b4", "b2");
  await expect
    .poll(() => app.point("d6").getAttribute("aria-label"))
    .toBe("d6, empty, place here, loses");
  expect(await app.count(".men :is(.mark-draws, .mark-loses)")).toBe(20);
  await app.press("More", "Set up a position", "Clear", "Analyse");
  const fault = app.page.getByText("Black has just moved, and so needs at least three men.");
  await fault.waitFor();
  await app.page.keyboard.type("a7d7e5a4a4d2d2g1g1");
  await fault.waitFor({ state: "detached" });
  const lastMan = app.page.locator('.set-up-board [data-point="g1"][data-man="black"]');
  await lastMan.waitFor();
  await app.reload();
  await lastMan.waitFor();
  await app.press("Analyse");
  await status(app).toContain("White can force a win.");
  expect(await app.turns()).toEqual([]);
});
