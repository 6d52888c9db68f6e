/** Damaged files: what is kept of them, and what the player is told. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DESKTOP, openApp, phone } from "../support/app";
import { violations } from "../support/axe";
import { storeLosses } from "../support/core";

const RESTORE_PART = "Restore what can be read";
const EVERY_GAME = { filter: { variant: null, opponent: null, ending: null }, skip: 0, count: 100 };

const gamesKept = async (app) => (await app.core.run("history", EVERY_GAME)).kept;

/** One wrong character, which puts the first stored loss's first man on no point. */
function spoilOneGame(text) {
  expect(text).toContain("b6 g4");
  return text.replace("b6 g4", "b9 g4");
}

/** Another device's export of three games. */
async function exportOfThree() {
  const { core } = await openApp({ files: (folder) => storeLosses(folder, 3) });
  return core.run("export", { what: "everything" });
}

const withFileToChoose = (text) => (folder) => writeFileSync(join(folder, "file"), text);

test("one damaged past game is set aside, the rest are kept, and the player is told", async () => {
  const app = await openApp({
    files(folder) {
      storeLosses(folder, 100);
      const file = join(folder, "games-0001.json");
      writeFileSync(file, spoilOneGame(readFileSync(file, "utf8")));
    },
  });
  await app.go("games");
  await app.page.getByText("99 games", { exact: true }).waitFor();
  await app.backToGame();
  await app.page.getByRole("alert").getByText("1 damaged game was set aside").waitFor();
  await app.press("1 damaged game was set aside");
  const sheet = app.page.getByRole("dialog");
  expect(await sheet.textContent()).toContain("99 past games in the damaged file were sound");
  expect(await app.setAside(await sheet.locator("code").textContent())).toContain("b9 g4");
  expect(await violations(app)).toEqual([]);
  await app.press("OK");
  await app.page.getByRole("alert").waitFor({ state: "detached" });
});

test.for([
  { by: "touch", device: phone(), push: (button) => button.tap() },
  { by: "keyboard", device: DESKTOP, push: (button) => button.press("Enter") },
])("a damaged export is refused, and its sound games are restored by $by", async (way) => {
  const files = withFileToChoose(spoilOneGame(await exportOfThree()));
  const app = await openApp({ device: way.device, files });
  const spoken = app.page.locator("main [aria-live]");
  await app.press("This game", "Settings");
  await way.push(app.button("Restore…"));
  await spoken.getByText("Nothing was changed. You can restore what can still be read.").waitFor();
  expect(await gamesKept(app)).toBe(0);
  expect(await violations(app)).toEqual([]);

  await way.push(app.button(RESTORE_PART));
  await spoken.getByText("Restored: 2 past games. Could not be read: 1 game.").waitFor();
  expect(await gamesKept(app)).toBe(2);
  expect(await app.button(RESTORE_PART).count()).toBe(0);
  expect(await app.page.evaluate(() => document.activeElement.textContent)).toBe("Restore…");
});

test("an export that was cut short gives the games before the cut", async () => {
  const whole = await exportOfThree();
  const app = await openApp({
    files: withFileToChoose(whole.slice(0, whole.lastIndexOf("b6 g4"))),
  });
  await app.press("This game", "Settings", "Restore…", RESTORE_PART);
  await app.page.getByText("Restored: 2 past games. Could not be read: 1 game.").waitFor();
  expect(await gamesKept(app)).toBe(2);
});

test("a file that is no export has no sound part to offer", async () => {
  const app = await openApp({ files: withFileToChoose("1. d6 f4 *") });
  await app.press("This game", "Settings", "Restore…");
  await app.page.getByText("That is not a file of Merels data.").waitFor();
  expect(await app.button(RESTORE_PART).count()).toBe(0);
});
