import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DESKTOP, openApp } from "./support/app";
import { storeLosses } from "./support/core";

const status = (app) => expect.poll(app.status);

test("a hint is drawn and explained until the turn is played", async () => {
  const app = await openApp({ turns: ["b6", "g4", "b4"] });
  await app.press("Hint");
  await status(app).toContain("Try b2. That blocks the mill on b2-b4-b6.");
  expect([await app.count(".mark-advice"), await app.count(".mark-threat-line")]).toEqual([1, 1]);
  await app.tap("b2");
  await expect.poll(() => app.count(".mark-advice")).toBe(0);
});

test("the coach holds the computer back until the player takes back or plays on", async () => {
  const app = await openApp({
    settings: { coach: true, animation: "off" },
    async prepare(core) {
      await core.run("study_board", { action: { kind: "open-text", text: "b6 g4 b4 b2" } });
      await core.run("play_on", { setup: (await core.game()).setup });
    },
  });
  await app.tap("d6");
  await status(app).toContain("That loses the game The reply is f6");
  await app.press("Undo");
  await expect.poll(() => app.manOn("d6")).toBe("none");
  await app.tap("d6");
  await status(app).toContain("That loses the game");
  expect(await app.turns()).toHaveLength(5);
  await app.press("Play on");
  await expect.poll(async () => (await app.turns()).length).toBe(6);
});

test("the coach holds a move that would draw a won game, before that can count", async () => {
  const app = await openApp({
    settings: { coach: true, animation: "off" },
    async prepare(core) {
      const text = "WW./.../..W/B...../.../.B./..B w 0 0 49";
      await core.run("study_board", { action: { kind: "open-text", text } });
      await core.run("play_on", { setup: (await core.game()).setup });
    },
  });
  await app.tap("e5", "c3");
  await status(app).toBe(
    "That draws: no man taken for too long You can still win. Undo, or play on.",
  );
  expect(await app.count(".mark-threat, .mark-threat-arrow")).toBe(2);
  await app.press("Undo");
  await status(app).toContain("Your turn");
  expect(await app.core.game()).toMatchObject({ turns: [], counted: null });
  await app.tap("e5", "c3");
  await status(app).toContain("That draws");
  await app.press("Play on");
  await status(app).toBe("Draw No man was taken for too long. Unrated");
});

test("a past game is stepped through by keys and by its list of moves", async () => {
  const app = await openApp({ device: DESKTOP, files: (folder) => storeLosses(folder, 1) });
  await app.press("Menu", "Past games");
  const row = app.page.getByRole("button", { name: /^Lost · Hard/ });
  await expect.poll(() => row.locator(".thumbnail .white").count()).toBe(6);
  expect(await row.locator(".thumbnail .black").count()).toBe(9);
  await row.click();
  await app.page.getByRole("heading", { name: "Where it turned" }).waitFor();
  await app.page.keyboard.press("Escape");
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
  await app.press("g4");
  await status(app).toContain("1… g4 It is a draw with best play.");
  await app.page.keyboard.press("Escape");
  await app.page.getByRole("heading", { name: "Past games" }).waitFor();
});

test("10,000 games are listed a few at a time, filtered and deleted", async () => {
  const app = await openApp({ files: (folder) => storeLosses(folder, 10_000) });
  await app.press("Menu", "Past games");
  await app.page.getByText("10,000 games").waitFor();
  await app.page.locator(".history").evaluate((list) => list.parentElement.scrollTo(0, 1e7));
  await app.page
    .locator('[aria-posinset="10000"]')
    .getByRole("button", { name: /^Delete/ })
    .click();
  expect(await app.count(".history li")).toBeLessThanOrEqual(80);
  await app.press("Delete");
  await app.page.getByText("9,999 games").waitFor();
  await app.page.getByLabel("Result").selectOption("win");
  await app.press("Show all games");
  await app.page.getByText("9,999 games").waitFor();
  await app.press("Delete all games", "Delete all");
  await app.page.getByText("Play a game, and it will be kept here").waitFor();
  await app.press("New game");
  await app.button("Start game").waitFor();
});

test("the analysis board values every turn, and a set-up position is checked", async () => {
  const app = await openApp();
  await app.press("Menu", "Analysis board");
  await app.tap("b6", "g4", "b4", "b2");
  await expect
    .poll(() => app.point("d6").getAttribute("aria-label"))
    .toBe("d6, empty, place here, loses");
  expect(await app.count(".men :is(.mark-go, .mark-threat)")).toBe(20);
  await app.press("Set up", "Clear", "Analyse");
  await app.page.getByText("Black has just moved, and so needs at least three men.").waitFor();
  await app.page.keyboard.type("a7d7e5a4a4d2d2g1g1");
  await app.press("Analyse");
  await status(app).toContain("White wins with best play.");
  expect(await app.turns()).toEqual([]);
});

test("games go out to the clipboard and a file, and come in with their names as text", async () => {
  const app = await openApp({
    device: { ...DESKTOP, permissions: ["clipboard-read"] },
    turns: ["d6", "f4"],
  });
  const game = app.page.getByRole("group", { name: "This game" });
  await app.press("Menu", "Copy, save or open");
  await game.getByRole("button", { name: "Save…" }).click();
  await game.getByText("Saved.").waitFor();
  await game.getByRole("button", { name: "Copy" }).click();
  await game.getByText("Copied.").waitFor();
  const copied = await app.page.evaluate(() => navigator.clipboard.readText());
  expect([copied, copied.endsWith("1. d6 f4 *\n")]).toEqual([await app.savedFile(), true]);
  await app.page.getByLabel("Paste it here").fill("1. d6 f4 2. f4");
  await app.press("Open the text");
  await app.page.getByText("Merels stopped at “f4”, in move 2. That point is not empty.").waitFor();
  writeFileSync(join(app.folder, "file"), '[White "<img src=x>"]\n1. a1 *');
  await app.press("Open a file…");
  await app.page.getByText("<img src=x>").waitFor();
  expect([await app.count("img"), await app.manOn("a1")]).toEqual([0, "white"]);
});

test("exported data restores on another device", async () => {
  const old = await openApp({
    files: (folder) => storeLosses(folder, 3),
    settings: { theme: "dark" },
  });
  await old.press("Menu", "Settings", "Export…");
  await old.page.getByText("Saved.").waitFor();
  const exported = await old.savedFile();
  const app = await openApp({ files: (folder) => writeFileSync(join(folder, "file"), exported) });
  await app.press("Menu", "Settings", "Restore…");
  await app.page.getByText("Restored, with 3 new games.").waitFor();
  expect(await app.count("html[data-theme=dark]")).toBe(1);
});
