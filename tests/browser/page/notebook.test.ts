import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";
import { paste, shownMove } from "../support/notebook";

test("the keyboard goes through every line of the tree", async () => {
  const app = await openApp({ device: DESKTOP });
  await paste(app, "1. d6 f4 (1... b4 2. d2) 2. a1");
  await app.press("Moves and notes");
  await app.page.getByLabel("Comment on this move").focus();
  await app.page.keyboard.press("Tab");
  for (const [key, move] of [
    ["ArrowUp", "1… b4"],
    ["ArrowRight", "2. d2"],
    ["ArrowDown", "2. a1"],
    ["Home", "Start"],
  ]) {
    await app.page.keyboard.press(key);
    await expect.poll(() => shownMove(app)).toBe(move);
  }
});

test("the table of moves walks through an opening, beside the player's own games", async () => {
  const app = await openApp({
    turns: ["f4", "g4"],
    async prepare(core) {
      await core.newGame();
      await core.play(["d6", "b4"]);
      await core.change("resign");
    },
  });
  await app.go("games", "Analysis board", "More", "Table of moves");
  const row = (turn) =>
    app.page.locator(".move-table li", { has: app.button(`${turn}, draws`) }).textContent();
  expect(await row("d2")).toMatch(/^d6f4d2b4draws.*of 23Your games: 1 lost$/);
  await app.press("d2, draws");
  await expect.poll(() => shownMove(app)).toBe("1. d2");
  expect(await row("f4")).toMatch(/^f4b4draws.*of 22Your games: 1 won$/);
  await app.press("Close");
  expect(await app.manOn("d2")).toBe("white");
});
