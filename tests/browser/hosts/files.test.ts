/** Each host has its own dialogs, and its own way to reach the clipboard. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DESKTOP, openApp, phone } from "../support/app";
import { storeLosses } from "../support/core";

test("games go out to the clipboard and a file, and come in with their names as text", async () => {
  const app = await openApp({
    device: { ...DESKTOP, permissions: ["clipboard-read"] },
    turns: ["d6", "f4"],
  });
  const game = app.page.getByRole("group", { name: "This game" });
  const letTextCome = app.holdAnswers("export");
  await app.press("This game", "Copy, save or open");
  await game.getByRole("button", { name: "Save…" }).click();
  await game.getByText("Saved.").waitFor();
  letTextCome();
  await expect.poll(app.answered).toContain("export");
  await app.settle();
  expect(await game.textContent()).toContain("Saved.");
  await game.getByRole("button", { name: "Copy" }).click();
  await game.getByText("Copied.").waitFor();
  const copied = await app.page.evaluate(() => navigator.clipboard.readText());
  expect([copied, copied.endsWith("1. d6 f4 *\n")]).toEqual([await app.savedFile(), true]);
  await app.page.getByLabel("Paste it here").fill("1. d6 f4 2. f4");
  await app.press("Open the text");
  await app.page.getByText("Merels stopped at “f4”, in move 2. That point is not empty.").waitFor();
  writeFileSync(join(app.folder, "file"), '[White "<img src=x>"]\n1. a1 *');
  await app.press("Open a file…");
  await app.page.getByText("<img src=x>").waitFor();
  expect([await app.count("img"), await app.manOn("a1")]).toEqual([0, "white"]);
});

test("an export restores on another device, also when opened as a game, and brings back what is asked for", async () => {
  const old = await openApp({
    files: (folder) => storeLosses(folder, 3),
    settings: { theme: "dark" },
  });
  await old.press("This game", "Settings", "Export…");
  await old.page.getByText("Saved.").waitFor();
  const exported = await old.savedFile();
  const app = await openApp({ files: (folder) => writeFileSync(join(folder, "file"), exported) });
  await app.press("This game", "Copy, save or open", "Open a file…", "Restore it");
  await app.page.getByText("Restored: 3 past games, 1 setting.").waitFor();
  expect(await app.count("html[data-theme=dark]")).toBe(1);

  await app.core.run("delete_all_games");
  await app.press("Back", "This game", "Settings", "Restore…");
  await app.page.getByText("nothing new. 3 games that you had deleted stay deleted.").waitFor();
  await app.press("Bring them back");
  await app.page.getByText("Restored: 3 past games.").waitFor();
});

/** Runs in the page: the picture's width, and its brightness on d6, f4 and between lines. */
async function lookAt(base64) {
  const png = base64
    ? new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))])
    : await (await navigator.clipboard.read())[0].getType("image/png");
  const picture = await createImageBitmap(png);
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const shade = (x, y) => {
    const [red, , blue] = pen.getImageData(x, y, 1, 1).data;
    return red < 90 ? "black" : blue > 200 ? "white" : "wood";
  };
  return [picture.width, shade(538, 244), shade(802, 508), shade(455, 455)];
}

test("a position is copied and saved as a picture", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const app = await openApp({ device: { ...phone(), permissions }, turns: ["d6", "f4"] });
  const expected = [1048, "white", "black", "wood"];
  await app.press("This game", "Copy, save or open", "Copy picture");
  await app.page.getByText("Copied.").waitFor();
  expect(await app.page.evaluate(lookAt)).toEqual(expected);
  await app.press("Save picture…");
  await expect.poll(app.savedFile).toContain("IEND");
  const saved = readFileSync(join(app.folder, "file"), "base64");
  expect(await app.page.evaluate(lookAt, saved)).toEqual(expected);
});
