import { expect, test } from "vitest";
import { openApp } from "../support/app";

const NINE = { variant: "nine", house: [] };

test("a game can be kept when another starts, and left from the list", async () => {
  const app = await openApp({ turns: ["a1"] });
  await app.press("New game", "Start game", "Keep it");
  await expect.poll(() => app.manOn("a1")).toBe("none");
  await app.go("play");
  await expect.poll(() => app.count(".waiting li")).toBe(2);
  await app.button("Leave: Two players").last().click();
  await app.press("Leave game");
  await expect.poll(() => app.count(".waiting li")).toBe(1);
  const { rows } = await app.core.run("history", { filter: {}, skip: 0, count: 9 });
  expect(rows.map(({ turns, ending }) => [turns, ending])).toEqual([[1, "unfinished"]]);
});

test("Enter in a name starts the game, and saves the names", async () => {
  const app = await openApp({ turns: [] });
  for (const [buttons, name] of [
    [["New game"], "Lions"],
    [["This game", "Names"], "Owls"],
  ]) {
    await app.press(...buttons);
    await app.page.getByLabel("White's name").fill(name);
    await app.page.keyboard.press("Enter");
    await expect.poll(app.status).toContain(`${name} to move`);
    expect(await app.count("[role=dialog]")).toBe(0);
  }
});

test("a loss on time is explained on the board, in the review and in the past games", async () => {
  const setup = { rules: NINE, level: null, colour: "white", clock: { seconds: 1, increment: 0 } };
  const app = await openApp({ prepare: (core) => core.run("new_game", { setup, keep: false }) });
  await app.tap("d6");
  await expect.poll(app.status).toContain("White wins Black ran out of time.");
  expect(await app.page.getByRole("timer").allTextContents()).toEqual(["0:00", "0:01"]);
  await app.press("Review");
  await expect.poll(app.status).toContain("Black ran out of time.");
  await app.reload();
  await app.go("games");
  await expect.poll(() => app.page.locator(".history").textContent()).toContain("Time ran out");
});
