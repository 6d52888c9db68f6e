import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { By } from "selenium-webdriver";
import { expect } from "vitest";
import { until } from "../../scripts/window/wait.mjs";
import { eventually, test } from "./fixtures.mjs";

const alertText = (app) => app.inPage('return document.querySelector("[role=alert]").innerText');

test("a mill that awaits its removal survives a kill", async ({ profile, open }) => {
  profile.withGame();
  let app = await open();
  for (const turn of ["a1", "d6", "d1", "d2", "g1"]) await app.play(turn);
  await app.kill();

  app = await open();
  expect(await app.status()).toContain("Take a marked black man");
  await app.remove("d2");
  expect(await app.men()).toEqual({ a1: "white", d1: "white", g1: "white", d6: "black" });
});

test("the redo list survives a kill", async ({ profile, open }) => {
  profile.withGame({ turns: ["a1", "d6", "d1"] });
  let app = await open();
  await app.press("Undo", "Undo");
  await eventually(() => app.men()).toEqual({ a1: "white" });
  await app.kill();

  app = await open();
  expect(await app.men()).toEqual({ a1: "white" });
  await app.press("Redo", "Redo");
  await eventually(() => app.men()).toEqual({ a1: "white", d6: "black", d1: "white" });
});

test("the computer takes the turn that a kill cut short", async ({ profile, open }) => {
  const savedTurns = () => JSON.parse(readFileSync(join(profile.folder, "state.json"))).game.turns;
  profile.withGame({ level: "easy" });
  let app = await open();
  // Holding back the request makes sure that the kill comes before the reply.
  await app.inPage(`
    const plainFetch = fetch;
    window.fetch = (url, options) =>
      String(url).endsWith("/ai_reply") ? new Promise(() => {}) : plainFetch(url, options);`);
  await app.play("d6");
  expect(await app.status()).toContain("thinking");
  await app.kill();
  expect(savedTurns()).toBe("d6");

  app = await open();
  await eventually(() => app.status()).toContain("Your turn");
  expect(Object.values(await app.men()).sort()).toEqual(["black", "white"]);
  expect(savedTurns()).toMatch(/^d6 ..$/);
});

test("settings survive a kill", async ({ open }) => {
  const ink = (app) => app.inPage("return getComputedStyle(document.body).color");
  let app = await open();
  const light = await ink(app);
  await app.press("This game", "Settings", "Dark", "Coordinates");
  await until("the save", async () => !(await app.view()).settings.coordinates);
  const dark = await ink(app);
  expect(dark).not.toBe(light);
  await app.kill();

  app = await open();
  expect(await ink(app)).toBe(dark);
  expect((await app.view()).settings).toMatchObject({ theme: "dark", coordinates: false });
});

test("a finished game survives a kill, and counts once", async ({ profile, open }) => {
  profile.withGame({ level: "easy", turns: ["d6", "f4"] });
  let app = await open();
  await app.press("This game", "Resign", "Resign");
  await eventually(() => app.status()).toContain("You resigned");
  await app.kill();

  app = await open();
  expect(await app.inPage("return history.state")).toEqual([]);
  expect((await app.view()).game.outcome.reason).toBe("resignation");
  expect(await app.results()).toEqual({ wins: 0, draws: 0, losses: 1 });
});

test("a damaged file is set aside, and the player is told", async ({ profile, open }) => {
  profile.withGame();
  let app = await open();
  for (const turn of ["a1", "d6", "d1"]) await app.play(turn);
  await app.kill();
  const file = join(profile.folder, "state.json");
  truncateSync(file, 40);
  const damaged = readFileSync(file, "utf8");

  app = await open();
  expect(await app.men()).toEqual({ a1: "white", d6: "black" });
  expect(await alertText(app)).toContain("A damaged file was set aside");
  await app.press("A damaged file was set aside");
  const shownPath = await until("the file's new name", () =>
    app.inPage('return document.querySelector("[role=dialog] code")?.textContent'),
  );
  expect(readFileSync(shownPath, "utf8")).toBe(damaged);
});

test("a newer version's file is left alone, and play goes on", async ({ profile, open }) => {
  profile.write("state.json", { version: 999, somethingNew: true });
  const saved = () => readFileSync(join(profile.folder, "state.json"), "utf8");
  const before = saved();

  const app = await open();
  expect(await alertText(app)).toContain("from a newer Merels");
  await app.play("d6");
  await app.quit();
  expect(saved()).toBe(before);
});

test("a further game, its house rules and its dead men survive a kill", async ({
  profile,
  open,
}) => {
  profile.withGame();
  let app = await open();
  await app.go("play", "Two players");
  for (const part of [".start-row > summary", ".fold > summary", ".fold + .fold > summary"])
    await app.driver.findElement(By.css(part)).click();
  for (const value of ["cheng-san-qi", "man-per-mill"])
    await app.inPage(`document.querySelector("[value=${value}]").click()`);
  await app.press("Start game");
  for (const turn of ["a4", "d6", "a1", "d2", "d7", "f4", "g7", "b4", "a7"]) await app.play(turn);
  await app.remove("d2");
  await app.kill();

  app = await open();
  expect(await app.status()).toContain("Take another marked man");
  await app.remove("d6");
  await app.tap("d2");
  await eventually(() => app.status()).toContain("Dead men stay");
});
