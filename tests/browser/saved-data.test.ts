import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isWebApp, openApp } from "./support/app";
import { startCore } from "./support/core";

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

test("statistics are split, filtered, counted apart after an undo, and reset after a question", async () => {
  const app = await openApp({
    async prepare(core) {
      for (const setup of [{ level: "easy" }, { level: "hard", variant: "six", colour: "black" }]) {
        await core.newGame(setup);
        await core.change("resign");
      }
      await core.newGame({ level: "medium" });
      await core.play(["d6"]);
      await core.change("undo");
      await core.change("resign");
    },
  });
  const rows = () =>
    app.page
      .locator(".tallies tbody tr")
      .evaluateAll((found) =>
        found.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")),
      );
  const lostOnce = (...labels) => labels.map((label) => `${label} 0 0 1`);
  await app.press("Menu", "Statistics");
  await expect.poll(rows).toEqual(lostOnce("Easy", "Hard", "Nine", "Six", "White", "Black"));
  expect(await app.page.getByRole("dialog").textContent()).toMatch(
    /You also played 1 game with undo or help.*You have lost 2 games more than you have won.*Current streak2 losses/,
  );
  expect(await app.page.locator(".timeline:not(.rating *) .curve").getAttribute("d")).toMatch(
    /^M0 33\.\d+L50 66\.\d+ 100 100$/,
  );
  await app.page.getByLabel("Variant").selectOption("nine");
  await expect.poll(rows).toEqual(lostOnce("Easy", "Nine", "White"));
  await app.page.getByRole("radio", { name: "With undo" }).check();
  await expect.poll(rows).toEqual(lostOnce("Medium", "Nine", "White"));
  await app.press("Reset statistics", "Cancel");
  expect(await rows()).toHaveLength(3);
  await app.press("Reset statistics", "Reset");
  await expect.poll(rows).toEqual([]);
});
