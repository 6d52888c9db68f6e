import { expect, onTestFinished } from "vitest";
import { Site } from "../../scripts/web/site.mjs";
import { App } from "../../scripts/window/app.mjs";
import { recordedGame } from "../../scripts/window/profile.mjs";
import { eventually, test } from "./fixtures.mjs";

test("the web app in WebKitGTK: a game is played, reloaded and resumed, and Master replies", async ({
  desktop,
}) => {
  const site = await Site.start();
  onTestFinished(() => site.stop());
  const app = await App.visit(desktop, site.url);
  async function reloadAndCompare() {
    const before = await app.men();
    await app.driver.navigate().refresh();
    await app.waitFor("[data-point]");
    expect(await app.men()).toEqual(before);
  }

  await app.press("New game", "Two players", "Start game");
  await eventually(() => app.status()).toContain("White's turn");
  const { turns } = recordedGame("blocked");
  for (const turn of turns.slice(0, 9)) await app.play(turn);
  await reloadAndCompare();
  for (const turn of turns.slice(9)) await app.play(turn);
  await eventually(() => app.status()).toContain(" wins ");

  await app.press("New game", "Computer", "Master", "Start game");
  await eventually(() => app.status()).toContain("Your turn");
  await app.play("d6");
  await eventually(async () => Object.values(await app.men()).sort()).toEqual(["black", "white"]);
  await reloadAndCompare();
});
