import { expect, test } from "vitest";
import { openApp } from "../support/app";
import { paste, shownMove } from "../support/notebook";

const MARKUP = "<img src=x onerror=alert(1)> h? } 1. a1 {";
const FILE = `[Event "Spring cup"] [White "<b>Lions</b>"] [Variant "nine"]
1. d6 {A crossing} f4 (1... b4 2. d2) 2. d2 1-0

[Variant "nine"] 1. a1 a1 *

1. a1 a7 2. b2 d6 3. c3xd6 *`;

const tree = (app) => app.page.locator(".move-tree button").allTextContents();
const sheetText = (app) => app.page.getByRole("dialog").last().textContent();
const rows = (app) => app.page.locator(".history li b").allTextContents();

test("an analysis with a variation, a mark and a comment is there again after a reload", async () => {
  const app = await openApp();
  await app.go("games", "Analysis board");
  await app.tap("d6", "f4");
  await expect.poll(() => app.manOn("f4")).toBe("black");
  await app.press("Previous");
  await expect.poll(() => app.manOn("f4")).toBe("none");
  await app.tap("b4");
  await app.press("Good move", "Comment");
  await expect.poll(() => shownMove(app)).toBe("1… b4!");
  await app.page.getByLabel("Comment on this move").pressSequentially(MARKUP);
  await expect.poll(() => app.page.locator(".move-tree .comment").textContent()).toBe(MARKUP);
  await app.reload();

  await app.button("More").waitFor();
  await expect.poll(() => app.page.locator(".move-tree .comment").textContent()).toBe(MARKUP);
  expect([await app.manOn("b4"), await app.count("main img")]).toEqual(["black", 0]);
  await app.press("Promote");
  await expect.poll(() => tree(app)).toEqual(["Start", "1. d6", "b4!", "1… f4"]);
  await app.press("Delete");
  await expect.poll(() => tree(app)).toEqual(["Start", "1. d6", "f4"]);
  await app.press("Undo delete");
  await expect.poll(() => tree(app)).toEqual(["Start", "1. d6", "b4!", "1… f4"]);
  await app.press("Comment");
  expect(await app.page.getByLabel("Comment on this move").inputValue()).toBe(MARKUP);

  await app.press("More", "Copy, save or open");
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

  await app.page.getByText("Guessed: Twelve Men's Morris").waitFor();
  await app.go("games", "Notebook");
  await expect.poll(() => rows(app)).toEqual(["Spring cup", "Game"]);
  await app.page.getByRole("searchbox").pressSequentially("white wins crossing <b>");
  await expect.poll(() => rows(app)).toEqual(["Spring cup"]);
  await app.page.locator(".history button").first().click();
  await app.press("More", "Name, players and date");
  await app.page.getByLabel("Name", { exact: true }).fill("High stakes");
  await app.press("Done", "Back");
  await expect.poll(() => rows(app)).toEqual(["High stakes"]);
  await app.page.getByRole("button", { name: /^Delete: High stakes, <b>Lions/ }).click();
  await expect.poll(() => rows(app)).toEqual([]);
  await app.press("Undo delete");
  await expect.poll(() => rows(app)).toEqual(["High stakes"]);
  expect((await app.core.run("history", { filter: {}, skip: 0, count: 9 })).kept).toBe(0);
});
