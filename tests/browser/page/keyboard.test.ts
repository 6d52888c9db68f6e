import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";
import { gameEndingIn } from "../support/core";

const focused = (app) =>
  app.page.evaluate(
    () => document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent,
  );
const spoken = (app) => app.page.locator(".spoken[aria-live]").textContent();

async function keys(app, ...names) {
  for (const name of names) await app.page.keyboard.press(name);
}

test("a whole game is typed, and each move, mill and result is announced", async () => {
  const app = await openApp({ device: DESKTOP, turns: [] });
  const game = gameEndingIn("blocked");
  const announced = {
    e3: "White places a man on e3.",
    e5xg7: "White takes the man on g7.",
    "f6-d6": "Black moves from f6 to d6.",
  };
  for (const turn of game) {
    await app.page.keyboard.type(turn);
    if (turn in announced) await expect.poll(() => spoken(app)).toBe(announced[turn]);
  }
  await expect.poll(app.status).toBe("Black wins White is blocked and cannot move.");
  expect(await app.turns()).toEqual(game);
  await keys(app, "Control+z", "Control+z");
  await expect.poll(() => spoken(app)).toBe("Taken back to move 10.");
  await keys(app, "Control+Shift+Z");
  await expect
    .poll(() => spoken(app))
    .toMatch(/^White moves from b4 to c4\. Mill on c\d c4 c\d\. White takes the man on d6\.$/);
  await app.page.keyboard.type("d4");
  await expect.poll(app.status).toContain("This board has no such point.");
});

test("arrows follow the lines, Enter picks and drops, and points say what can be done", async () => {
  const app = await openApp({ device: DESKTOP, turns: gameEndingIn("blocked").slice(0, 18) });
  await app.button("This game").press("Tab");
  expect(await focused(app)).toBe("a7, empty");
  await keys(app, "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight");
  expect(await focused(app)).toBe("c4, white man, can move");
  await keys(app, "Enter");
  await expect.poll(() => focused(app)).toBe("c4, white man, picked up");
  await keys(app, "Escape");
  await expect.poll(() => focused(app)).toBe("c4, white man, can move");
  await keys(app, "Enter", "ArrowLeft");
  await expect.poll(() => focused(app)).toBe("b4, empty, move here");
  await keys(app, "Enter");
  await expect.poll(() => focused(app)).toBe("b4, white man");
  await keys(app, "Tab");
  expect(await focused(app)).toBe("Undo");
});

test("the focus does not go with a button that the result takes away", async () => {
  const app = await openApp({ device: DESKTOP, turns: gameEndingIn("blocked") });
  await app.button("Review").press("Enter");
  await app.button("Summary").waitFor();
  await expect.poll(() => focused(app)).toBe("Review");
  await keys(app, "Escape");
  await expect.poll(() => focused(app)).toBe("Nine Men's Morris");
  await app.button("Rematch").press("Enter");
  await expect.poll(app.status).toContain("White's turn");
  expect(await focused(app)).toBe("Nine Men's Morris");
});

test("the game's menu keeps the focus and then gives it back, and keys open pages", async () => {
  const app = await openApp({ device: DESKTOP, turns: ["d6"] });
  await app.button("This game").press("Enter");
  await app.page.getByRole("dialog").getByRole("button", { name: "Settings" }).press("Tab");
  expect(await focused(app)).toBe("Close");
  await keys(app, "Shift+Tab");
  expect(await focused(app)).toContain("Settings");
  await keys(app, "Control+z", "a", "1", "ArrowLeft", "Escape");
  await expect.poll(() => focused(app)).toBe("This game");

  await keys(app, "?");
  const listed = await app.page.locator(".shortcuts").textContent();
  expect(listed).toMatch(/New gameCtrlNUndoCtrlZRedoCtrlShiftZ/);
  await keys(app, "Escape", "Control+n");
  await app.button("Start game").waitFor();
  await keys(app, "Control+z", "a", "1", "Escape");
  await expect.poll(app.status).toContain("Black's turn");
  expect(await app.turns()).toEqual(["d6"]);
});
