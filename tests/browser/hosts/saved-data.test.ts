import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isWebApp, openApp } from "../support/app";
import { startCore, storeLosses } from "../support/core";

const banner = (app) => app.page.getByRole("alert").allTextContents();

test("a damaged file is reported with where it went, and the last good game is on the board", async () => {
  const app = await openApp({
    async files(folder) {
      const earlier = startCore(folder);
      await earlier.newGame();
      await earlier.play(["d6", "f4"]);
      await earlier.stop();
      writeFileSync(join(folder, "state.json"), "{ cut sho");
    },
  });
  expect(await app.manOn("d6")).toBe("white");
  await app.press("A damaged file was set aside");
  expect(await app.setAside(await app.page.locator("code").textContent())).toBe("{ cut sho");
  await app.press("OK");
  await expect.poll(() => banner(app)).toEqual([]);
});

test("a newer version's data is reported, and play goes on", async () => {
  const app = await openApp({
    files: (folder) => writeFileSync(join(folder, "state.json"), '{"version": 999}'),
  });
  await app.tap("d6");
  await expect.poll(() => app.manOn("d6")).toBe("white");
  expect(await banner(app)).toEqual(["Not saving: the data is from a newer Merels"]);
});

// The web app's store fails in other ways, and has its own tests.
test.skipIf(isWebApp)(
  "a failing save is shown until one works again, and the board keeps its size",
  async () => {
    const app = await openApp({ turns: [] });
    const { width } = await app.point("d6").boundingBox();
    const obstacle = join(app.folder, "state.json.new");
    mkdirSync(join(obstacle, "in the way"), { recursive: true });
    await app.tap("d6");
    await expect.poll(() => banner(app)).toEqual(["The game could not be saved"]);
    expect(await app.manOn("d6")).toBe("white");
    expect((await app.point("d6").boundingBox()).width).toBe(width);
    rmSync(obstacle, { recursive: true });
    await app.tap("f4");
    await expect.poll(() => banner(app)).toEqual([]);
  },
);

test("10,000 games are listed a few at a time, and are as they were left after a review", async () => {
  const app = await openApp({
    files: (folder) => storeLosses(folder, 10_000),
    async prepare(core) {
      await core.newGame();
      await core.play(["d6", "f4"]);
      await core.change("agree_draw");
    },
  });
  const oldest = app.page.locator('[aria-posinset="10000"]');
  await app.go("games");
  await app.page.getByText("10,001 games").waitFor();
  await app.page.getByLabel("Result").selectOption("loss");
  await app.page.getByText("10,000 games").waitFor();
  await app.page.locator(".history").evaluate((list) => list.parentElement.scrollTo(0, 1e7));
  const place = await oldest.boundingBox();
  await oldest.getByRole("button").first().click();
  await app.point("d6").waitFor();
  await app.core.run("reset_statistics");
  await app.go("games");
  await oldest.getByText("Not counted").waitFor();
  expect(await oldest.boundingBox()).toEqual(place);
  expect(await app.count(".history li")).toBeLessThanOrEqual(30);

  await oldest.getByRole("button", { name: /^Delete/ }).click();
  await app.press("Delete");
  await app.page.getByText("9,999 games").waitFor();
  await app.page.getByLabel("Opponent").selectOption("person");
  await app.press("Show all games");
  await app.page.getByText("10,000 games").waitFor();
  await app.press("Delete all games", "Delete all");
  await app.page.getByText("Play a game, and it will be kept here").waitFor();
  await app.press("New game");
  expect(await app.page.evaluate("history.state")).toContain("new-game");
});
