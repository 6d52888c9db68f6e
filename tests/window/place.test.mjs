import { expect } from "vitest";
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

test("the first window opens in the middle of the screen", async ({ desktop, open }) => {
  const app = await open();
  const geometry = desktop.xdotool("getwindowgeometry", "--shell", await app.window());
  const measure = (name) => Number(new RegExp(`^${name}=(.*)`, "m").exec(geometry)[1]);
  const [screenWidth] = desktop.xdotool("getdisplaygeometry").split(" ");
  expect(Math.abs(measure("X") + measure("WIDTH") / 2 - screenWidth / 2)).toBeLessThan(10);
});
