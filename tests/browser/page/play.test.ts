import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";
import { gameEndingIn, pointsOf } from "../support/core";

const BLOCKED = gameEndingIn("blocked");
const QUIET = gameEndingIn("quiet-moves");

const labelled = (app, words) =>
  app.page
    .locator(`[data-point][aria-label*="${words}"]`)
    .evaluateAll((points) => points.map((point) => point.dataset.point).sort());

async function dragByTouch(app, from, to) {
  const [start, end] = [await app.centre(from), await app.centre(to)];
  const touch = (type, ...touchPoints) =>
    app.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  // Sent together, so that a busy machine cannot make a long press of them.
  await Promise.all([
    touch("touchStart", start),
    touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }),
  ]);
  await touch("touchMove", end);
  await touch("touchEnd");
}

test("a whole game by touch ends with the winner, the reason and a rematch", async () => {
  const app = await openApp({ turns: [] });
  const board = await app.page.locator(".board").boundingBox();
  await app.tap(...BLOCKED.flatMap(pointsOf));
  await expect.poll(app.status).toBe("Black wins White is blocked and cannot move.");
  expect(await app.turns()).toEqual(BLOCKED);
  expect(await app.count(".player.near .taken .black i")).toBe(4);
  expect(await app.page.locator(".board").boundingBox()).toEqual(board);
  await app.press("Rematch");
  await expect.poll(app.status).toContain("White's turn");
  expect(await app.count('[data-man="none"]')).toBe(24);
});

test("a mill marks exactly the men that may be taken, and other taps say why not", async () => {
  const app = await openApp({ turns: BLOCKED.slice(0, 15) });
  await app.tap("d2");
  await expect.poll(app.status).toBe("A mill for Black! Take a marked white man.");
  expect(await labelled(app, "can be taken")).toEqual(["a7"]);
  expect(await app.count(".mark-take")).toBe(1);
  for (const [point, words] of [
    ["e4", "That man is safe in a mill."],
    ["b2", "That man is your own."],
    ["g1", "There is no man there."],
  ]) {
    await app.tap(point);
    await expect.poll(app.status).toContain(words);
  }
  expect(await app.turns()).toHaveLength(15);
  await app.tap("a7");
  await expect.poll(() => app.count(".mark-ghost")).toBe(1);
  expect(await app.count(".mark-played")).toBe(1);
});

test("a man is picked, swapped, put down or dragged, and wrong moves are explained", async () => {
  const app = await openApp({ turns: BLOCKED.slice(0, 18) });
  for (const [points, words] of [
    [["g1"], "Pick one of your men first."],
    [["f6"], "That man is not yours."],
    [["e4"], "That man has nowhere to go."],
    [["d3", "c4", "g1"], "A man slides only to the next point."],
  ]) {
    await app.tap(...points);
    await expect.poll(app.status).toContain(words);
  }
  expect(await labelled(app, "move here")).toEqual(["b4"]);
  await app.tap("c4");
  await expect.poll(() => labelled(app, "picked up")).toEqual([]);

  await dragByTouch(app, "c4", "a1");
  await expect.poll(app.status).toContain("A man slides only");
  expect(await app.turns()).toHaveLength(18);
  await dragByTouch(app, "c4", "b4");
  await expect.poll(() => app.manOn("b4")).toBe("white");
  expect(await app.count(".mark-origin")).toBe(1);
  await app.tap("f6", "d6");
  await expect.poll(() => app.manOn("d6")).toBe("black");
});

test("a mouse drags, and is shown where a man may be placed", async () => {
  const app = await openApp({ device: DESKTOP, turns: BLOCKED.slice(0, 18) });
  await app.point("c4").dragTo(app.point("b4"));
  await expect.poll(() => app.manOn("b4")).toBe("white");
  await app.core.newGame();
  await app.core.play(["a1"]);
  await app.reload();
  await app.point("d6").hover();
  await expect.poll(() => app.count(".mark-go")).toBe(1);
  await app.point("a1").hover();
  await expect.poll(() => app.count(".mark-go")).toBe(0);
});

test("the quiet countdown and a repeated position are shown", async () => {
  const app = await openApp({ turns: QUIET.slice(0, -11) });
  expect(await app.status()).not.toContain("Draw in");
  await app.tap(...pointsOf(QUIET.at(-11)));
  await expect.poll(app.status).toContain("Draw in 5 moves");
  await app.core.newGame({ variant: "six" });
  await app.core.play(gameEndingIn("repetition", "six").slice(0, -1));
  await app.reload();
  expect(await app.status()).toContain("A draw by repetition is one move away");
});

test("leaving a game asks first, and the new one has what was chosen", async () => {
  const app = await openApp({ turns: ["d6"] });
  await app.go("play", "Computer");
  const rows = app.page.locator(".start-row > summary");
  await rows.first().waitFor();
  for (const row of await rows.all()) await row.click();
  await app.page.getByText("House rules").click();
  for (const name of ["Six", "Hard", "Black", "In 50 moves"]) {
    await app.page.getByRole("radio", { name, exact: true }).check();
  }
  const flying = app.page.getByRole("group", { name: "May three men fly?" });
  expect(await flying.getByRole("radio", { name: "No" }).isChecked()).toBe(true);
  await app.press("Play level 11", "Close");
  expect(await app.turns()).toEqual(["d6"]);
  await app.press("Play level 11", "Leave game");
  await expect.poll(() => app.count("[data-point]")).toBe(16);
  await expect.poll(() => app.count('[data-man="white"]')).toBe(1);
  expect((await app.core.game()).setup).toEqual({
    rules: { variant: "six", house: ["quiet-100"] },
    level: "hard",
    colour: "black",
  });
});

test("two people resign or agree a draw, and are told which ending counted", async () => {
  const app = await openApp({ turns: ["d6", "f4", "b4"] });
  await app.press("This game", "Resign", "Resign");
  await expect.poll(app.status).toBe("White wins Black resigned.");
  await app.press("This game", "Undo", "This game", "Agree a draw", "Agree");
  await expect
    .poll(app.status)
    .toBe("Draw Both players agreed. The first ending counts: White won");
});

test("New game remembers the level past a game for two, whose far card can be turned", async () => {
  const app = await openApp({ prepare: (core) => core.newGame({ variant: "six", level: "hard" }) });
  const radio = (name) => app.page.getByRole("radio", { name, exact: true });
  const farCard = () =>
    app.page.locator(".player.far").evaluate((card) => getComputedStyle(card).transform);
  await app.go("play", "Two players");
  await app.page.getByRole("checkbox", { name: "Turn the far card" }).check();
  await app.press("Start game");
  await expect.poll(app.status).toContain("White's turn");
  await app.reload();
  expect(await farCard()).toBe("matrix(-1, 0, 0, -1, 0, 0)");
  await app.go("play", "Computer");
  expect(await app.page.locator(".new-game summary").first().textContent()).toContain("Six");
  expect(await radio("Hard").isChecked()).toBe(true);
  await app.press("Play level 11");
  await expect.poll(farCard).toBe("none");
});
