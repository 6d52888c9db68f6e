import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DESKTOP, openApp, phone } from "./support/app";

const MARKUP = "<img src=x onerror=alert(1)> h? } 1. a1 {";
const FILE = `[Event "Spring cup"] [White "<b>Lions</b>"] [Variant "nine"]
1. d6 {A crossing} f4 (1... b4 2. d2) 2. d2 1-0

[Variant "nine"] 1. a1 a1 *

1. a1 a7 2. b2 d6 3. c3xd6 *`;

const tree = (app) => app.page.locator(".tree-box button").allTextContents();
const sheetText = (app) => app.page.getByRole("dialog").last().textContent();
const rows = (app) => app.page.locator(".history li b").allTextContents();
const shownMove = (app) => app.page.locator(".preview h3").textContent();

async function paste(app, text) {
  await app.press("Menu", "Copy, save or open");
  await app.page.getByLabel("Paste it here").fill(text);
  await app.press("Open the text");
}

test("an analysis with a variation, a mark and a comment is there again after a reload", async () => {
  const app = await openApp();
  await app.press("Menu", "Analysis board");
  await app.tap("d6", "f4");
  await expect.poll(() => app.manOn("f4")).toBe("black");
  await app.press("Back");
  await expect.poll(() => app.manOn("f4")).toBe("none");
  await app.tap("b4");
  await app.press("Moves and notes", "Good move");
  await expect.poll(() => shownMove(app)).toBe("1… b4!");
  await app.page.getByLabel("Comment on this move").pressSequentially(MARKUP);
  await expect.poll(() => app.page.locator(".tree-box .comment").textContent()).toBe(MARKUP);
  await app.reload();

  await app.press("Menu", "Analysis board");
  await expect.poll(app.status).toContain(`b4! ${MARKUP}`);
  expect([await app.manOn("b4"), await app.count("main img")]).toEqual(["black", 0]);
  await app.press("Moves and notes", "Promote");
  await expect.poll(() => tree(app)).toEqual(["Start", "d6", "b4!", "1… f4"]);
  await app.press("Delete");
  await expect.poll(() => tree(app)).toEqual(["Start", "d6", "f4"]);
  await app.press("Undo delete");
  await expect.poll(() => tree(app)).toEqual(["Start", "d6", "b4!", "1… f4"]);
  expect(await app.page.getByLabel("Comment on this move").inputValue()).toBe(MARKUP);

  await app.press("Close", "More", "Copy, save or open");
  await app.button("Save…").first().click();
  await expect.poll(app.savedFile).toContain("1. d6 b4! {<img src=x onerror=alert(1)> h? &#125;");
});

test("a file's sound games are offered, kept, searched and deleted, and its faulty one is named", async () => {
  const app = await openApp();
  await paste(app, FILE);
  expect(await sheetText(app)).toMatch(/read 2 games.*Game 2: .*“a1”, in move 1.*not empty/);
  await app.press("Keep all in the notebook");
  await expect.poll(() => sheetText(app)).toContain("2 games were added");
  await app.press("Look through them", "Next game");
  await expect.poll(app.status).toContain("Guessed: Twelve Men's Morris");
  await app.reload();

  await app.press("Menu", "Notebook");
  await expect.poll(() => rows(app)).toEqual(["Spring cup", "Game"]);
  await app.page.getByRole("searchbox").pressSequentially("crossing <b>");
  await expect.poll(() => rows(app)).toEqual(["Spring cup"]);
  await app.page.locator(".history button").first().click();
  await app.press("Moves and notes");
  await app.page.getByText("Name, players and date").click();
  await app.page.getByLabel("Name", { exact: true }).fill("High stakes");
  await app.press("Close", "Close the board");
  await expect.poll(() => rows(app)).toEqual(["High stakes"]);
  await app.page.getByRole("button", { name: /^Delete: High stakes, <b>Lions/ }).click();
  await expect.poll(() => rows(app)).toEqual([]);
  await app.press("Undo delete");
  await expect.poll(() => rows(app)).toEqual(["High stakes"]);
  expect((await app.core.run("history", { filter: {}, skip: 0, count: 9 })).kept).toBe(0);
});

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
  await app.press("Menu", "Analysis board", "More", "Table of moves");
  const row = (turn) =>
    app.page.locator(".move-table li", { has: app.button(`${turn}, draws`) }).textContent();
  expect(await row("d2")).toMatch(/^d6f4d2b4draws.*of 23Your games: 1 lost$/);
  await app.press("d2, draws");
  await expect.poll(() => shownMove(app)).toBe("1. d2");
  expect(await row("f4")).toMatch(/^f4b4draws.*of 22Your games: 1 won$/);
  await app.press("Close");
  expect(await app.manOn("d2")).toBe("white");
});

/** Runs in the page: the picture's width, and its brightness on d6, f4 and between lines. */
async function lookAt(bytes) {
  const png = bytes
    ? new Blob([new Uint8Array(bytes)])
    : await (await navigator.clipboard.read())[0].getType("image/png");
  const picture = await createImageBitmap(png);
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const shade = (x, y) => {
    const [red, , blue] = pen.getImageData(x, y, 1, 1).data;
    return red < 90 ? "black" : blue > 200 ? "white" : "wood";
  };
  return [picture.width, shade(524, 258), shade(788, 522), shade(455, 455)];
}

test("a position is copied and saved as a picture", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const app = await openApp({ device: { ...phone(), permissions }, turns: ["d6", "f4"] });
  const expected = [1048, "white", "black", "wood"];
  await app.press("Menu", "Copy, save or open", "Copy picture");
  await expect.poll(() => sheetText(app)).toContain("Copied.");
  expect(await app.page.evaluate(lookAt)).toEqual(expected);
  await app.press("Save picture…");
  await expect.poll(app.savedFile).toContain("IEND");
  const saved = [...readFileSync(join(app.folder, "file"))];
  expect(await app.page.evaluate(lookAt, saved)).toEqual(expected);
});
