/** Double taps, Back and reloads, on the screens of a live game. */

import { expect, test } from "vitest";
import { friendAt, pairAt, playLive, startServer } from "../support/friends";

/**
 * The second tap lands on whatever has taken the button's place by then. It is stamped as a tenth of
 * a second later, however busy the machine is.
 */
async function tapTwice({ page, profile }, name) {
  const button = page.getByRole("button", { name, exact: true }).last();
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const devtools = await profile.newCDPSession(page);
  const [at, now] = [{ x: x + width / 2, y: y + height / 2, button: "left" }, Date.now() / 1000];
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const timestamp = now + clickCount / 10;
      await devtools.send("Input.dispatchMouseEvent", { ...at, type, clickCount, timestamp });
    }
    await page.evaluate(() => __MERELS_INTERNALS__.invoke("view", {}));
  }
}

const dialogs = ({ page }) => page.locator("[role=dialog], [role=alertdialog]").count();
const gamesInPlay = async (player) => (await player.run("games_in_play", {})).length;

test("a guest who reloads, goes back and taps twice joins once, under the name typed", async () => {
  const lions = await friendAt(`${(await startServer()).url}#invite`);
  const owls = await friendAt(await lions.link());
  await owls.page.getByLabel("Your name").fill("Owls");
  await owls.page.getByLabel("Your name").blur();
  await expect.poll(async () => (await owls.run("view", {})).game.names.black).toBe("Owls");
  await owls.reload();
  await owls.says("Your friend invites you");
  await owls.page.goBack();
  await owls.page.getByRole("button", { name: /Continue/ }).press("Enter");
  expect(await owls.page.getByLabel("Your name").inputValue()).toBe("Owls");
  await tapTwice(owls, "Join");
  await lions.sees("OwlsHere");
  await playLive([lions, owls], ["d6", "f4"]);
  expect([await dialogs(owls), await gamesInPlay(owls)]).toEqual([0, 1]);
});

test("a second tap on an answer, a rematch or a challenge does nothing more", async () => {
  const { lions, owls } = await pairAt(await startServer());
  await playLive([lions, owls], ["d6", "f4", "b4"]);
  await lions.press("Undo", "Ask");
  await tapTwice(owls, "Allow it");
  await lions.says("The move was taken back");
  expect([await dialogs(owls), await owls.board()]).toEqual([0, [["d6"], ["f4"]]]);
  await lions.press("Offer draw", "Offer");
  await tapTwice(owls, "No, thanks");
  await lions.says("Owls declined the draw");
  expect(await dialogs(owls)).toBe(0);

  await lions.press("Resign", "Resign");
  await tapTwice(lions, "Rematch");
  await tapTwice(owls, "Next game");
  await playLive([owls, lions], ["d6", "f4"]);
  expect([await dialogs(owls), await dialogs(lions)]).toEqual([0, 0]);

  await owls.press("Resign", "Resign");
  await owls.go("play", "A friend");
  await owls.page.getByRole("radio", { name: /^Lions/ }).check();
  await tapTwice(owls, "Challenge");
  await lions.shows("Owls wants another game.");
  expect([await dialogs(owls), await gamesInPlay(owls), await gamesInPlay(lions)]).toEqual([
    0, 1, 1,
  ]);
});

test("Back and a reload leave a friend in the list, a seat's link unshown and a relay unsaved", async () => {
  const server = await startServer();
  const { lions, owls } = await pairAt(server);
  await playLive([lions, owls], ["d6", "f4"]);
  const code = owls.page.locator(".qr-code [d]");
  for (const leave of [() => owls.page.goBack(), owls.reload]) {
    await owls.press("This game");
    await tapTwice(owls, "Continue on another device");
    await code.waitFor();
    await leave();
    await code.waitFor({ state: "detached" });
    expect(owls.page.url()).not.toContain("secret");
    await owls.page.keyboard.press("Escape");
    await expect.poll(() => dialogs(owls)).toBe(0);
    await owls.backToGame();
  }

  await owls.press("This game", "Settings");
  await owls.page.getByText("Relay for live games").click();
  await owls.page.getByLabel("Address").fill("merels.example");
  await owls.page.goBack();
  expect((await owls.run("view", {})).settings.relay ?? null).toBe(null);

  await lions.press("Resign", "Resign");
  await lions.go("play", "A friend");
  const friend = lions.page.getByRole("radio", { name: /^Owls/ });
  await friend.check();
  await tapTwice(lions, "Forget Owls");
  await expect.poll(() => dialogs(lions)).toBe(1);
  await lions.page.goBack();
  await expect.poll(() => dialogs(lions)).toBe(0);
  await lions.reload();
  await lions.go("play", "A friend");
  await friend.waitFor();
});
