import { expect, test } from "vitest";
import { openApp, phone } from "../support/app";
import { storeLosses } from "../support/core";

test("statistics are split, filtered, counted apart after an undo, and reset after a question", async () => {
  const app = await openApp({
    files: (folder) => storeLosses(folder, 3),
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
  const text = () => app.page.getByRole("main").textContent();
  const totals = () => app.page.locator(".totals").textContent();
  await app.go("you");
  await expect
    .poll(rows)
    .toEqual(["Easy 0 0 1", "Hard 0 0 4", "Nine 0 0 4", "Six 0 0 1", "White 0 0 4", "Black 0 0 1"]);
  expect(await text()).toMatch(
    /games6wins0.*also played 1 game with undo or help.*Current streak5 losses.*lost 5 games more/,
  );
  expect(await app.page.locator(".figures .curve").getAttribute("d")).toMatch(
    /^M0 16\.\d+L20 33\.\d+ 40 50 60 66\.\d+ 80 83\.\d+ 100 100$/,
  );
  await app.page.getByLabel("Variant").selectOption("nine");
  await expect.poll(rows).toEqual(["Easy 0 0 1", "Hard 0 0 3"]);
  await app.page.getByRole("radio", { name: "With undo" }).check();
  await expect.poll(totals).toBe("Wins0Draws0Losses1");
  await app.page.getByLabel("Colour").selectOption("black");
  await app.press("Show all games", "Reset statistics", "Cancel");
  await expect.poll(rows).toHaveLength(6);
  await app.press("Reset statistics", "Reset");
  await expect.poll(text).toContain("No results yet");
  expect(await app.button("Reset statistics").count()).toBe(0);

  await app.go("games");
  await app.page
    .getByRole("button", { name: /^Delete: Lost · Hard/ })
    .first()
    .click();
  const asked = app.page.getByRole("dialog", { name: "Delete this game?" });
  expect(await asked.textContent()).toMatch(/Lost · Hard Six.*\d{4} · Not counted.*does not count/);
  expect(await asked.locator(".thumbnail circle").count()).toBe(2);
});

test("one game has no filters, and a long name leaves the rest of its row in view", async () => {
  const app = await openApp({
    device: phone(320, 568),
    async prepare(core) {
      const { setup } = await core.game();
      const names = { white: "The Thursday Evening Club", black: "Owls" };
      await core.run("new_game", { setup: { ...setup, level: null }, names, keep: false });
      await core.play(["d6", "f4", "b4"]);
      await core.change("resign");
    },
  });
  await app.go("games");
  const title = app.page.locator(".history b");
  expect(await title.textContent()).toBe("The Thursday Evening Club beat Owls");
  const areCut = await title
    .locator("span span")
    .evaluateAll((parts) => parts.map((part) => part.scrollWidth > part.clientWidth));
  expect([areCut, await app.count(".games-place select")]).toEqual([[true, false, false], 0]);

  await app.go("you");
  await expect
    .poll(() => app.page.locator(".scores li").allTextContents())
    .toEqual(["Owls 0 : 1 The Thursday Evening Club ", "White 1 : 0 Black "]);
  expect(await app.page.locator(".highlights").textContent()).toBe("game1");
  await app.press("Settings");
  expect(await app.button("Keyboard shortcuts").count()).toBe(0);
});
