import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";
import { storeLosses } from "../support/core";

const NINE = { variant: "nine", flying: true, quietLimit: "fifty" };
/** Black, to move, has four men against eight. */
const HOPELESS = "WWW/W../B../W...W./B.B/.W./W.B b 0 0 0";
const THREE_EACH = "W../.../..W/B...W./.../.B./..B w 0 0 0";

const radio = (app, name) => app.page.getByRole("radio", { name, exact: true });
const dial = (app) => app.page.getByRole("slider", { name: "Level" });
const reading = (app) => () => dial(app).getAttribute("aria-valuetext");
const head = (app) => () => app.page.locator("main header").first().textContent();
const question = (app) => app.page.getByRole("dialog").textContent();
const against = (app) => async () => (await app.core.game()).against;
const standing = async (app) => (await app.core.run("ratings"))[0];

const playingOn = (text) =>
  openApp({
    async prepare(core) {
      await core.run("study_board", { action: { kind: "open-text", text } });
      await core.run("play_on", {
        setup: { rules: NINE, level: "easy", colour: "white" },
        keep: false,
      });
    },
  });

test("the dial turns by keys, buttons, names and touch, and the game is at that level", async () => {
  const app = await openApp();
  await app.press("New game");
  await expect.poll(reading(app)).toBe("Level 1 of 21 · rated 250");
  await dial(app).press("ArrowRight");
  await expect.poll(reading(app)).toBe("Easy, Level 2 of 21 · rated 400");
  expect(await radio(app, "Easy").isChecked()).toBe(true);
  await app.settle();
  const { x, y, width, height } = await dial(app).boundingBox();
  await app.page.touchscreen.tap(x + width - 4, y + height - 10);
  await expect.poll(reading(app)).toContain("Master, Level 21 of 21");
  await radio(app, "Match me").check();
  await expect.poll(reading(app)).not.toContain("Master");
  await radio(app, "Computer").check();
  await expect.poll(reading(app)).toContain("Master");
  await radio(app, "Medium").check();
  await app.press("Weaker", "Weaker", "Stronger", "Start game");
  await expect.poll(against(app)).toBe(10);
  await expect.poll(() => app.page.locator(".player.far").textContent()).toContain("Level 10");
  await app.reload();
  await app.press("New game");
  await expect.poll(reading(app)).toContain("Level 10 of 21");
});

test("a first game gives a provisional rating, and Match me then plays the nearest level", async () => {
  const app = await openApp({ prepare: (core) => core.newGame({ level: "medium" }) });
  expect(await head(app)()).toContain("Rated");
  await app.tap("d6");
  await expect.poll(app.turns).toHaveLength(2);
  await app.press("Resign", "Resign");
  await expect.poll(app.status).toContain("Provisional rating");
  const after = await standing(app);
  expect(await app.status()).toMatch(new RegExp(`rating ${after.rating}$`));
  await app.go("play", "Computer");
  expect(await radio(app, "Match me").isChecked()).toBe(true);
  await app.reload();
  await app.press("Match me: play an even game");
  await expect.poll(async () => (await app.core.game()).setup.matched).toBe(true);
  expect(await against(app)()).toBe(after.matched.name ?? after.matched.number);
});

test("a later game shows its change, and Match me's banner can be sent away", async () => {
  const app = await openApp({
    files: (folder) => storeLosses(folder, 1),
    prepare: (core) => core.newGame({ level: "easy" }),
  });
  const before = await standing(app);
  await app.tap("d6");
  await expect.poll(app.turns).toHaveLength(2);
  await app.press("Resign", "Resign", "No, thanks");
  const { rating } = await standing(app);
  await expect.poll(app.status).toContain(`rating ${rating} (−${before.rating - rating})`);
  await app.go("you", "Reset statistics", "Reset");
  await app.backToGame();
  await expect.poll(app.status).toContain("No longer counted: statistics were reset");
  await app.press("Rematch", "Resign");
  expect(await question(app)).toContain("The game will not count");
  await app.press("Resign");
  await expect.poll(app.status).toContain("resigned. Not counted");
  expect(await app.count(".offer")).toBe(0);
});

test("after five losses at one level the end screen offers Match me", async () => {
  const app = await openApp({
    async prepare(core) {
      for (let games = 0; games < 5; games++) {
        await core.newGame({ level: "hard" });
        await core.lose();
      }
    },
  });
  await app.press("A tough run. Try Match me?");
  await expect.poll(async () => (await app.core.game()).setup.matched).toBe(true);
});

test("a hint asks once before it makes the game unrated, and the rating then stays", async () => {
  const app = await openApp({
    device: DESKTOP,
    prepare: (core) => core.newGame({ level: "easy" }),
  });
  await app.press("Hint", "Cancel");
  expect((await app.core.game()).stakes.counting).toBe("rated");
  await app.press("Hint", "Show hint");
  await expect.poll(head(app)).toContain("Unrated");
  await app.tap("d6");
  await expect.poll(app.turns).toHaveLength(2);
  await app.press("Undo");
  await expect.poll(app.turns).toEqual([]);
  await app.tap("d6");
  await expect.poll(app.turns).toHaveLength(2);
  await app.press("Resign", "Resign");
  await expect.poll(app.status).toMatch(/resigned\.\s+Unrated/);
  expect((await standing(app)).games).toBe(0);
});

test("analysing a rated game's position asks first, shows the game, and unrates it", async () => {
  const app = await openApp({
    async prepare(core) {
      await core.newGame({ level: "easy" });
      await core.play(["d6"]);
      await core.change("ai_reply", { pauseMs: 0 });
    },
  });
  await app.press("This game", "Copy, save or open", "Set up a position", "Analyse");
  await app.button("Get help").waitFor();
  expect(await question(app)).toMatch(/Computer · Easy.*will then be unrated/);
  await app.press("Cancel");
  await expect.poll(app.status).toContain("your game stays rated");
  expect((await app.core.game()).stakes.counting).toBe("rated");
  await app.press("Show where each move leads", "Get help");
  await expect.poll(app.status).toContain("can force a win");
  expect((await app.core.game()).stakes.counting).toBe("helped");
});

test("Statistics draws the rating from old games, and says whose scale it is", async () => {
  const app = await openApp({ files: (folder) => storeLosses(folder, 12) });
  await app.go("you");
  const { rating } = await standing(app);
  const text = await app.page.locator(".ratings").textContent();
  expect(text).toContain(`Your rating in Nine Men's Morris${rating} `);
  expect(text).toMatch(/over 12 rated games.*not measured on people/);
  const curve = await app.page.locator(".rating .curve").getAttribute("d");
  expect(curve.split(" ")).toHaveLength(2 * 12);
});

test("the computer declines a draw while placing, and takes one in a level ending", async () => {
  const early = await openApp();
  await early.press("This game", "Offer a draw", "Offer");
  await expect.poll(early.status).toContain("No draw yet");
  const late = await playingOn(THREE_EACH);
  await late.press("This game", "Offer a draw", "Offer");
  await expect.poll(late.status).toContain("Both players agreed.");
});

test("the computer's resignation can be accepted from its banner", async () => {
  const app = await playingOn(HOPELESS);
  await expect.poll(app.status).toContain("The computer offers to resign");
  await app.press("Accept resignation");
  await expect.poll(app.status).toMatch(/^You win.*resigned/);
});

test("a game that is played out is not asked about again, but the offer stands", async () => {
  const app = await playingOn(HOPELESS);
  await app.press("Play it out");
  await expect.poll(() => app.count(".answers")).toBe(0);
  await app.reload();
  expect([await app.count(".answers"), (await app.core.game()).outcome]).toEqual([0, null]);
  await app.press("This game", "Accept resignation");
  await expect.poll(app.status).toMatch(/^You win.*resigned/);
});
