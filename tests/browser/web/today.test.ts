import { expect, inject, test } from "vitest";
import { sheetsDrawn } from "../../../scripts/screens/navigation.mjs";
import { newProfile, visit } from "../support/visit";

test("#today opens the day's puzzle over Play, and the card follows the local date", async () => {
  const player = await visit(await newProfile(), `${inject("page")}#today`);
  const { page } = player;
  const heading = page.locator(".exercise h1", { hasText: "Today's puzzle" });
  async function showsThePuzzle() {
    await heading.waitFor();
    await expect.poll(async () => (await player.run("view", {})).bookmarks.open.board).toBe(true);
    await sheetsDrawn(page);
  }
  await showsThePuzzle();
  await player.reload();
  await showsThePuzzle();

  await player.newGame(null);
  await player.play("d6");
  await page.evaluate("location.hash = 'today'");
  await showsThePuzzle();
  await page.goBack();
  const picture = page.locator(".today .still-board");
  await picture.waitFor();
  expect((await player.run("view", {})).game.turns).toEqual(["d6"]);

  // These zones are more than a day apart, so at least one has another date than the machine's.
  const devtools = await page.context().newCDPSession(page);
  const here = await page.evaluate("new Date().getDate()");
  const zone = ["Pacific/Kiritimati", "Etc/GMT+12"].find(
    (timeZone) => Number(new Date().toLocaleString("en", { timeZone, day: "numeric" })) !== here,
  );
  const before = await picture.innerHTML();
  await devtools.send("Emulation.setTimezoneOverride", { timezoneId: zone });
  await expect.poll(() => picture.innerHTML()).not.toBe(before);
});
