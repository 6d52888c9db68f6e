import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";
import { paste, shownMove } from "../support/notebook";

test("the keyboard goes through every line of the tree, and a comment keeps its keys", async () => {
  const app = await openApp({ device: DESKTOP });
  await paste(app, "1. d6 f4 (1... b4 2. d2) 2. a1");
  await app.press("Notes", "Comment");
  await app.page.locator("textarea:focus").waitFor();
  await app.page.keyboard.type("Not g7");
  await app.page.keyboard.press("Home");
  await app.page.keyboard.press("Escape");
  await app.page.locator(".comment").getByText("g7").hover();
  await expect.poll(() => app.count(".mark-advice")).toBe(1);
  expect([await app.manOn("g7"), await shownMove(app)]).toEqual(["none", "2. a1"]);
  await app.page.getByRole("button", { name: /b4, Variation/ }).hover();
  await expect.poll(() => app.manOn("b4")).toBe("black");
  expect([await app.manOn("f4"), await shownMove(app)]).toEqual(["none", "2. a1"]);
  await app.page.mouse.move(0, 0);
  await expect.poll(() => app.manOn("f4")).toBe("black");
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
  await app.go("games", "Analysis board", "Table");
  const row = (turn) =>
    app.page.locator(".move-table li", { has: app.button(`${turn}, draws`) }).textContent();
  expect(await row("d2")).toMatch(/^d6f4d2b4draws.*of 23Your games: 1 lost$/);
  await app.press("d2, draws");
  await expect.poll(() => app.manOn("d2")).toBe("white");
  expect(await row("f4")).toMatch(/^f4b4draws.*of 22Your games: 1 won$/);
  await app.reload();
  expect(await row("f4")).toMatch(/^f4b4draws/);
});

test("a wide screen has the table beside the board, and pointing at a move draws it", async () => {
  const app = await openApp({ device: DESKTOP, turns: ["a1"] });
  await app.go("games", "Analysis board");
  const drawn = async () => {
    const { x, y, width, height } = await app.page.locator(".mark-advice").boundingBox();
    return app.page.evaluate(
      ([left, top]) => document.elementFromPoint(left, top).closest("[data-point]").dataset.point,
      [x + width / 2, y + height / 2],
    );
  };
  await app.button("f4, draws").hover();
  await expect.poll(drawn).toBe("f4");
  await app.button("f4, draws").focus();
  await app.page.keyboard.press("ArrowDown");
  await expect.poll(drawn).toBe("d2");
  await app.page.mouse.move(0, 0);
  await app.page.keyboard.press("Enter");
  await expect.poll(() => shownMove(app)).toBe("1. d2");
  expect([await app.count(".mark-advice"), await app.count(".board")]).toEqual([0, 1]);
});
