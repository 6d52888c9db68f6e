import { expect, test } from "vitest";
import { openApp } from "../support/app";

test("statistics are split, filtered, counted apart after an undo, and reset after a question", async () => {
  const app = await openApp({
    async prepare(core) {
      for (const setup of [{ level: "easy" }, { level: "hard", variant: "six", colour: "black" }]) {
        await core.newGame(setup);
        await core.lose();
      }
      await core.newGame({ level: "medium" });
      await core.play(["d6"]);
      await core.change("undo");
      await core.lose();
    },
  });
  const rows = () =>
    app.page
      .locator(".tallies tbody tr")
      .evaluateAll((found) =>
        found.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")),
      );
  const lostOnce = (...labels) => labels.map((label) => `${label} 0 0 1`);
  await app.go("you");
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

  await app.go("games");
  await app.page.getByRole("button", { name: /^Delete: Lost · Hard/ }).click();
  const asked = app.page.getByRole("dialog", { name: "Delete this game?" });
  expect(await asked.textContent()).toMatch(/Lost · Hard Six.*\d{4} · Not counted.*does not count/);
  expect(await asked.locator(".thumbnail circle").count()).toBe(2);
});
