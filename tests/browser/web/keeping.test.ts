/** The offers to install the web app and to back it up, and asking the browser to keep its store. */

import { expect, inject, test } from "vitest";
import { newProfile, visit } from "../support/visit";

const url = inject("page");

/** Behind the page's back, which then loads anew. */
async function finishGames(player, count) {
  const { setup } = (await player.run("view", {})).game;
  const change = async (command, args) =>
    player.run(command, { revision: (await player.run("view", {})).revision, ...args });
  for (let game = 0; game < count; game++) {
    await player.run("new_game", { setup: { ...setup, level: null }, keep: false });
    for (const to of ["d6", "f4"]) await change("apply_move", { from: null, to });
    await change("resign");
  }
  await player.newGame(null);
}

const card = ({ page }) => page.getByRole("main").locator(".keep-safe h2").allTextContents();

/** Runs in the page, as a browser does that can install it. */
function offerToInstall() {
  const offer = new Event("beforeinstallprompt", { cancelable: true });
  offer.prompt = async () => ({ outcome: "accepted" });
  return dispatchEvent(offer);
}

test("nothing is asked or offered before the third game, and then a backup is", async () => {
  const player = await visit(await newProfile({ keepsStore: false }), url);
  await finishGames(player, 2);
  await player.play("d6", "f4");
  await player.go("play");
  expect([await player.page.evaluate("asked"), await card(player)]).toEqual([0, []]);

  await finishGames(player, 1);
  expect(await player.page.evaluate("asked")).toBe(0);
  await player.play("d6", "f4");
  expect([await player.page.evaluate("asked"), await player.banner()]).toEqual([1, []]);
  await player.go("play");
  const download = player.page.waitForEvent("download");
  await player.press("Save a backup");
  const text = await (await download).createReadStream().then((file) => file.toArray());
  expect(Buffer.concat(text).toString()).toContain('"resignation"');
  await player.page.getByText("Look for it in your downloads").waitFor();
  await player.reload();
  expect(await card(player)).toEqual([]);
});

test("Not now is remembered, You still has the offer, and installing ends it", async () => {
  const player = await visit(await newProfile(), url);
  await finishGames(player, 3);
  const showsOwnBanner = await player.page.evaluate(offerToInstall);
  await player.go("play");
  expect([showsOwnBanner, await card(player)]).toEqual([false, ["Keep Merels at hand"]]);
  await player.press("Not now");
  await expect.poll(() => card(player)).toEqual([]);
  await player.reload();
  await player.page.evaluate(offerToInstall);
  expect(await card(player)).toEqual([]);

  await player.go("you", "Install");
  await expect.poll(() => card(player)).toEqual([]);
  await player.reload();
  await player.page.locator(".highlights").waitFor();
  expect(await card(player)).toEqual([]);
});
