import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { firstOrAll } from "../../sweep.mjs";
import { DESKTOP, isWebApp, openApp } from "../support/app";
import { violations } from "../support/axe";

test.runIf(isWebApp)("the web app does not offer to build the solution", async () => {
  const app = await openApp();
  await app.press("This game", "Settings");
  await expect.poll(app.answered).toContain("solution");
  expect(await app.count(".solution")).toBe(0);
});

test.skipIf(isWebApp).for(firstOrAll(["Nine Men's Morris", "Twelve Men's Morris"]))(
  "Settings says what the solution of %s costs, and builds, pauses and deletes it",
  async (name) => {
    const app = await openApp({ device: DESKTOP });
    const section = app.page.getByRole("region", { name });
    const text = () => section.textContent();
    const press = (name) => section.getByRole("button", { name }).click();
    await app.press("This game", "Settings");
    await expect.poll(text).toMatch(/about .*minutes? .* GB of disk space/);

    await press("Choose a folder…");
    const missing = `not complete: .*chosen.${name.split(" ")[0].toLowerCase()}.* is missing`;
    await expect.poll(text).toMatch(new RegExp(missing));

    await press("Solve the game");
    await expect.poll(text).toContain("Solving: 0%");
    const progress = () => app.page.locator("progress").evaluate(({ value }) => value);
    await expect.poll(progress).toBeGreaterThan(0);
    await press("Pause");
    await expect.poll(text).toContain("Paused at");
    expect(await violations(app)).toEqual([]);

    await app.press("Delete the files", "Delete");
    await expect.poll(text).toContain("Solve the game");
    expect(existsSync(join(app.folder, "solution"))).toBe(false);
  },
);

test("Perfect is offered for Six without flying, and plays", async () => {
  const app = await openApp();
  const perfect = app.page.getByRole("radio", { name: "Perfect" });
  await app.press("New game");
  await app.page.getByRole("radio", { name: "Hard" }).waitFor();
  expect(await perfect.count()).toBe(0);
  await app.page.getByText("Usual rules").click();
  await app.page.locator('input[value="six"]').click();
  await perfect.click();
  await app.press("Play Perfect");
  await expect.poll(() => app.count("[data-point]")).toBe(16);
  await app.tap("c4");
  await expect.poll(() => app.count('[data-man="black"]')).toBe(1);
  expect((await app.core.game()).setup.level).toBe("perfect");
});
