import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";
import { LOST_GAME, pointsOf } from "../support/core";
import { shownMove } from "../support/notebook";

const status = (app) => expect.poll(app.status);

/** Opens the review of a game between two people, which White resigns after these turns. */
async function review(turns, device) {
  const app = await openApp({
    device,
    settings: { animation: "off" },
    async prepare(core) {
      await core.newGame();
      await core.play(turns);
      if (turns !== LOST_GAME) await core.change("resign");
    },
  });
  await app.press("Review");
  await app.page.getByRole("heading", { name: "Where it turned" }).waitFor();
  await app.page.locator(".status.bad").waitFor();
  return app;
}

/** White leaves Black's two in a row unblocked. */
const GIVEAWAY = ["a1", "b4", "g7", "a4", "e3", "c4xe3"];

test("a review opens on the deciding move above its summary, and a reason plays out to the lost man", async () => {
  const app = await review(GIVEAWAY);
  await status(app).toMatch(/^3\. e3 .*That allows a mill on a4-b4-c4/);
  expect(await app.count("[role=dialog]")).toBe(0);
  await app.press("Previous");
  await app.page.getByRole("button", { name: /^3\. e3 / }).click();
  await status(app).toMatch(/^3\. e3 /);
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
  await app.press("Show why");
  await status(app).toContain("Black has won a man");
  await app.press("Lesson");
  await status(app).toContain("Block before you build Black needs only one more man");
  await app.page.goBack();
  await status(app).toContain("Black has won a man");
  await app.reload();
  await status(app).toContain("Black has won a man");
  await app.page.goBack();
  await status(app).toMatch(/^3\. e3 /);
});

test("the player looks for the better move by keyboard before it is shown", async () => {
  const app = await review(GIVEAWAY, DESKTOP);
  await status(app).toMatch(/Could be seen coming$/);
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
  await status(app).toContain("9. e4 gives a man away");
  await app.page.getByText("A perfect opponent could have forced a win from move 3").click();
  await status(app).toContain("The reason only shows many moves later.");
  await app.press("More", "Show the better move");
  await expect.poll(() => app.manOn("d6")).toBe("none");
  await status(app).toMatch(
    /^3\. \w\d was better .*keeps the game even\. The move in the game was d6/,
  );
  const [, better] = /^3\. (\w\d)/.exec(await app.status());
  expect([await app.manOn(better), await app.count(".mark-advice")]).toEqual(["white", 1]);
  expect(await shownMove(app)).toBe(`3. ${better}`);
  await app.press("Back to the game", "More", "Try another move here", "Start game");
  await expect.poll(app.turns).toEqual(LOST_GAME.slice(0, 4));
  await status(app).toContain("Your turn");
});
