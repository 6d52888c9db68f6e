import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";
import { LOST_GAME, pointsOf } from "../support/core";

const status = (app) => expect.poll(app.status);

/** Opens the review of a game between two people, which White resigns after these turns. */
async function review(turns, device) {
  const app = await openApp({ device, turns, settings: { animation: "off" } });
  if (turns !== LOST_GAME) await app.press("This game", "Resign", "Resign");
  await app.press("Review");
  await app.page.getByRole("heading", { name: "Where it turned" }).waitFor();
  return app;
}

/** White leaves Black's two in a row unblocked. */
const GIVEAWAY = ["a1", "b4", "g7", "a4", "e3", "c4xe3"];

test("a review opens on its summary, and a reason plays out to the lost man", async () => {
  const app = await review(GIVEAWAY);
  const headings = await app.page.getByRole("dialog").locator("h3").allTextContents();
  expect(headings).toEqual([
    "Where it turned",
    "White's best move",
    "Black's best move",
    "Chances that White missed",
    "Chances that Black missed",
  ]);
  await app.page.getByRole("button", { name: /^3\. e3 .*mill on a4-b4-c4 open/ }).click();
  await status(app).toMatch(/^3\. e3 .*That allows a mill on a4-b4-c4.*Could be seen coming$/);
  expect([await app.count(".graph .decisive"), await app.count(".mark-advice")]).toEqual([1, 0]);
  expect(await app.count(".mark-threat-line")).toBe(1);
  await app.press("Show why");
  await status(app).toMatch(
    /^Black has won a man The reply is c4, taking ..\. That closes the mill on a4/,
  );
  expect([await app.manOn("c4"), await app.count('[data-man="white"]')]).toEqual(["black", 2]);
});

test("a mistake leads to its lesson, and Back returns to the review", async () => {
  const app = await review(GIVEAWAY);
  await app.press("Go through the game", "Show why");
  await status(app).toContain("Black has won a man");
  await app.press("Lesson");
  await status(app).toContain("Block before you build Black needs only b2 for a mill.");
  await app.page.goBack();
  await status(app).toContain("Black has won a man");
  await app.reload();
  await status(app).toContain("Black has won a man");
});

test("the player looks for the better move by keyboard before it is shown", async () => {
  const app = await review(GIVEAWAY, DESKTOP);
  await app.button("Go through the game").press("Enter");
  await app.button("Find better").press("Enter");
  await status(app).toBe("Find the better move The move in the game was e3.");
  expect([await app.manOn("e3"), await app.count(".mark-advice")]).toEqual(["none", 0]);
  await app.page.keyboard.type("e5");
  await status(app).toContain("Not quite That allows a mill on a4-b4-c4.");
  await expect.poll(() => app.manOn("c4")).toBe("black");
  await app.press("Try again", "Show me");
  await status(app).toContain("Play ");
  const [, turn] = /Play ([^.]+)/.exec(await app.status());
  await app.tap(...pointsOf(turn));
  await status(app).toContain("Well done!");
  await app.press("Done");
  await status(app).toMatch(/^3\. e3 /);
});

test("the review shows a better move on request, and plays on from before the mistake", async () => {
  const app = await review(LOST_GAME, DESKTOP);
  await app.page.getByText("A perfect opponent could have forced a win from move 3").waitFor();
  await app.press("Go through the game");
  await status(app).toContain("9. e4 gives a man away");
  await app.page.locator(".moves").getByRole("button", { name: /^d6/ }).first().click();
  await status(app).toContain("The reason only shows many moves later.");
  await app.press("More", "Show the better move");
  await expect.poll(() => app.manOn("d6")).toBe("none");
  await app.press("Game", "More", "Try another move here", "Start game");
  await expect.poll(app.turns).toEqual(LOST_GAME.slice(0, 4));
  await status(app).toContain("Your turn");
});
