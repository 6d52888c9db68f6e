import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DESKTOP, isWebApp, openApp } from "./support/app";
import { violations } from "./support/axe";

const section = (app) => app.page.locator(".solution").textContent();

test.runIf(isWebApp)("the web app does not offer to build the solution", async () => {
  const app = await openApp();
  await app.press("Menu", "Settings");
  await expect.poll(app.answered).toContain("solution");
  expect(await app.count(".solution")).toBe(0);
});

test.skipIf(isWebApp)(
  "Settings says what the solution costs, and builds, pauses and deletes it",
  async () => {
    const app = await openApp({ device: DESKTOP });
    await app.press("Menu", "Settings");
    await expect.poll(() => section(app)).toMatch(/about .*minutes? .* GB of disk space/);

    await app.press("Choose a folder…");
    await expect.poll(() => section(app)).toMatch(/not complete: .*chosen.* is missing/);

    await app.press("Solve the game");
    await expect.poll(() => section(app)).toContain("Solving: 0%");
    const progress = () => app.page.locator("progress").evaluate(({ value }) => value);
    await expect.poll(progress).toBeGreaterThan(0);
    await app.press("Pause");
    await expect.poll(() => section(app)).toContain("Paused at");
    expect(await violations(app)).toEqual([]);

    await app.press("Delete the files", "Delete");
    await expect.poll(() => section(app)).toContain("Solve the game");
    expect(existsSync(join(app.folder, "solution"))).toBe(false);
  },
);

test("Perfect is offered for Six without flying, and plays", async () => {
  const app = await openApp();
  const perfect = app.page.getByRole("radio", { name: "Perfect" });
  await app.press("New game");
  await app.page.getByRole("radio", { name: "Hard" }).waitFor();
  expect(await perfect.count()).toBe(0);
  await app.page.locator('input[value="six"]').click();
  await perfect.click();
  await app.press("Start game");
  await expect.poll(() => app.count("[data-point]")).toBe(16);
  await app.tap("c4");
  await expect.poll(() => app.count('[data-man="black"]')).toBe(1);
  expect((await app.core.game()).setup.level).toBe("perfect");
});
