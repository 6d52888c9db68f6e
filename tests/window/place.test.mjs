import { expect, onTestFinished } from "vitest";
import { App } from "../../scripts/window/app.mjs";
import { Desktop } from "../../scripts/window/desktop.mjs";
import { Profile } from "../../scripts/window/profile.mjs";
import { eventually, test } from "./fixtures.mjs";

test("the window opens at the size and place where it was closed", async ({ desktop, open }) => {
  const geometry = (window) =>
    desktop.xdotool("getwindowgeometry", "--shell", window).match(/^(X|Y|WIDTH|HEIGHT)=.*/gm);

  let app = await open();
  let window = await app.window();
  const first = geometry(window);
  await app.resize(700, 560);
  desktop.xdotool("windowmove", "--sync", window, 410, 230);
  await app.atRest();
  const chosen = geometry(window);
  for (const measure of first) expect(chosen).not.toContain(measure);

  // The second time, the window is closed without having been touched.
  for (let launch = 0; launch < 2; launch++) {
    await app.quit();
    app = await open();
    window = await app.window();
    await eventually(() => geometry(window)).toEqual(chosen);
  }
});

test("the first window fits a screen that is lower than it", async () => {
  const desktop = await Desktop.start("1280x720");
  onTestFinished(() => desktop.stop());
  const app = await App.open(desktop, new Profile(desktop).env);
  const geometry = desktop.xdotool("getwindowgeometry", "--shell", await app.window());
  const measure = (name) => Number(new RegExp(`^${name}=(.*)`, "m").exec(geometry)[1]);
  expect(measure("HEIGHT")).toBeLessThanOrEqual(720);
  expect(measure("WIDTH")).toBe(1040);
});
