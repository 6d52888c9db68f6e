import { expect, test } from "vitest";
import { openApp } from "../support/app";
import { gameEndingIn, LOST_GAME, pointsOf } from "../support/core";

/** Runs in the page: notes each step of an ending as it first appears, and what then moves. */
function watchEnding() {
  window.steps = [];
  window.moved = new Set();
  const signs = { barrier: ".mark-barrier", mill: ".mark-mill", card: ".result" };
  new MutationObserver(() => {
    const seen = Object.keys(signs).filter((step) => document.querySelector(signs[step]));
    if (seen.join() !== steps.at(-1) && seen.length > 0) steps.push(seen.join());
    for (const { animationName } of document.getAnimations()) moved.add(animationName);
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
}

async function finish(turns, options) {
  const app = await openApp({ turns: turns.slice(0, -1), script: watchEnding, ...options });
  await app.tap(...pointsOf(turns.at(-1)));
  await app.button("Rematch").waitFor();
  return app;
}

const cheers = (app) => app.page.evaluate("['cheer', 'scatter'].filter((name) => moved.has(name))");

test("a blockade shows on the board, and then a card says who won, why, and where it turned", async () => {
  const app = await finish(LOST_GAME);
  expect(await app.page.evaluate("steps.slice(-2)")).toEqual(["barrier,mill", "barrier,mill,card"]);
  expect(await app.status()).toBe("Black wins White is blocked and cannot move.");
  await app.page.getByText("The game turned at move 9, when White played e4.").waitFor();
  expect(await app.count(".result .thumbnail .white")).toBeGreaterThan(5);
  expect(await cheers(app)).toEqual(["cheer", "scatter"]);

  await app.press("Review");
  await expect.poll(app.status).toContain("9. e4 gives a man away");
  expect(app.sent.filter(({ command }) => command === "review")).toHaveLength(1);
  await app.page.evaluate("moved.clear()");
  await app.press("Back");
  await app.page.getByText("The game turned at move 9").waitFor();
  expect(await cheers(app)).toEqual([]);
});

test("with reduced motion the last mill stays lit, and nothing leaps or flies", async () => {
  const app = await finish(gameEndingIn("two-men"), { device: { reducedMotion: "reduce" } });
  expect(await app.page.evaluate("steps")).toEqual(["mill", "mill,card"]);
  expect(await app.page.evaluate("moved.size")).toBe(0);
});

test("a loss to the computer is not cheered, and one with no mistake says so", async () => {
  const app = await openApp({ script: watchEnding });
  await app.tap("d6");
  await expect.poll(app.turns).toHaveLength(2);
  await app.press("This game", "Resign", "Resign");
  await app.page.getByText("No single move decided it.").waitFor();
  await expect.poll(app.status).toBe("The computer wins You resigned.");
  expect(await cheers(app)).toEqual([]);
});
