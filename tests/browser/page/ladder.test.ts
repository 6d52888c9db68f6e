/** Choosing the computer's level, where a result leads, and when a rating is spoken of. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";

const NINE = { variant: "nine", house: [] };

const radio = (app, name) => app.page.getByRole("radio", { name, exact: true });
const front = (app) => () => app.page.locator("main:not([inert])").textContent();
const question = (app) => app.page.getByRole("dialog").textContent();
const against = (app) => async () => (await app.core.game()).against;
const counting = async (app) => (await app.core.game()).stakes.counting;
const standing = async (app) => (await app.core.run("ratings"))[0];

/** Past games as the first release stored them. Each is a win against Medium, but for its changes. */
const withGames = (changes) => (folder) => {
  const games = changes.map((change, index) => ({
    id: `game-${index}`,
    endedAt: Date.UTC(2026, 0, 1 + index),
    rules: NINE,
    level: "medium",
    player: "white",
    turns: "a1 g7",
    outcome: { winner: "white", reason: "resignation" },
    usedUndo: false,
    ...change,
  }));
  writeFileSync(join(folder, "games-0001.json"), JSON.stringify({ version: 1, games }));
};
const withRating = withGames(
  Array.from({ length: 20 }, (_, index) => ({ player: index % 2 ? "black" : "white" })),
);

async function openGame(core) {
  await core.newGame({ level: "medium" });
  await core.play(["d6"]);
  await core.change("ai_reply", { pauseMs: 0 });
}

test("the ladder ticks past wins, is one radio group, and starts the chosen level", async () => {
  const app = await openApp({ files: withGames([{}, { level: "easy", usedUndo: true }]) });
  await app.go("play", "Computer");
  await radio(app, "Medium, beaten").waitFor();
  await radio(app, "Level 1").press("ArrowRight");
  expect(await radio(app, "Easy, beaten with help").isChecked()).toBe(true);
  expect(await app.page.locator(".ladder .shown").textContent()).toContain("mostly at random");
  await radio(app, "Master").check();
  await radio(app, "Master").press("ArrowDown");
  expect(await radio(app, "Match me").isChecked()).toBe(true);
  await radio(app, "Level 10").check();
  await app.press("Play level 10");
  await expect.poll(against(app)).toBe(10);
  await app.reload();
  await app.press("New game");
  expect(await radio(app, "Level 10").isChecked()).toBe(true);
  await radio(app, "Match me").check();
  await expect.poll(() => app.page.locator(".ladder .matched").textContent()).toBe("5");
  await app.press("Start game");
  await expect.poll(against(app)).toBe(5);
});

test("a newcomer is asked nothing about a rating, and a win leads to the next level", async () => {
  const app = await openApp({
    device: DESKTOP,
    files(folder) {
      // White wins with d3-d2, by taking any man.
      const turns = `d2 b4 f4 e4 d6 e3 e5 d7 f2 g7 f6xd7 d7 b2xd7 b6 d5 g1 d7xb6 g4xe5 d6-b6 g1-d1 \
f6-d6xd1 e3-d3 d6-f6xg4 d3-e3 d2-d3 e4-e5 f6-d6xe5 e3-f6`;
      const setup = { rules: NINE, level: "easy", rating: 250, colour: "white" };
      const game = { id: "first", setup, player: "white", turns, redo: "", usedUndo: false };
      const rest = { nextAlternatingSide: "white", statisticsSince: 0, unfiled: [] };
      const state = { version: 1, game, settings: {}, progress: { welcomed: true }, ...rest };
      writeFileSync(join(folder, "state.json"), JSON.stringify(state));
    },
  });
  expect(await front(app)()).not.toMatch(/rat(ed|ing)/i);
  await app.tap("d3", "d2", "g7");
  await expect.poll(app.status).toContain("You beat level 1");
  await expect.poll(() => app.page.locator(".climb .beaten").textContent()).toBe("1");
  expect(await front(app)()).not.toMatch(/rat(ed|ing)/i);
  await app.press("Play level 2");
  await expect.poll(against(app)).toBe("easy");
  await app.tap("d6");
  await expect.poll(app.turns).toHaveLength(2);
  await app.press("Undo");
  await expect.poll(app.turns).toEqual([]);
  expect(await counting(app)).toBe("helped");
  await app.go("you");
  await expect.poll(front(app)).toContain("It appears after 9 more games");
});

test("three losses running bring the offer of an easier level", async () => {
  const app = await openApp({
    async prepare(core) {
      for (let games = 0; games < 3; games++) {
        await core.newGame({ level: "medium" });
        await core.lose();
      }
    },
  });
  await app.press("Try level 10");
  await expect.poll(against(app)).toBe(10);
});

test("a steady rating shows its change and its curve, until the statistics are reset", async () => {
  const app = await openApp({ files: withRating, prepare: openGame });
  const before = await standing(app);
  expect(await front(app)()).toContain("Rated");
  await app.press("This game", "Resign", "Resign");
  await expect.poll(app.status).toContain("Rating");
  const { rating } = await standing(app);
  expect(await app.status()).toContain(`Rating ${rating} (−${before.rating - rating})`);
  await app.go("you");
  await expect.poll(front(app)).toContain(`${rating} after 21 games`);
  const curve = await app.page.locator(".rating .curve").getAttribute("d");
  expect(curve.split(" ")).toHaveLength(2 * 12);
  await app.press("Reset statistics", "Reset");
  await expect.poll(front(app)).not.toContain(`${rating}`);
});

test("with a rating, a hint and advice on another board each ask first", async () => {
  const app = await openApp({ files: withRating, prepare: openGame });
  await app.press("Hint");
  expect(await question(app)).toContain("will then be unrated");
  await app.press("Cancel", "This game", "Copy, save or open", "Set up a position", "Analyse");
  await app.button("Get help").waitFor();
  expect(await question(app)).toMatch(/Medium.*will then be unrated/);
  await app.press("Cancel");
  await expect.poll(app.status).toContain("your game stays rated");
  expect(await counting(app)).toBe("rated");
  await app.press("Show where each move leads", "Get help");
  await expect.poll(() => counting(app)).toBe("helped");
});
