import { expect, test } from "vitest";
import { openApp } from "../support/app";
import { pointsOf } from "../support/core";

const O = "/tmp/y/learn-shots/";
const shots = async (app, name, sizes) => {
  for (const s of sizes.split(" ")) {
    const [width, height] = s.split("x").map(Number);
    await app.page.setViewportSize({ width, height });
    await app.settle();
    await app.page.screenshot({ path: `${O}${name}-${s}.png` });
  }
  await app.page.setViewportSize({ width: 390, height: 844 });
  await app.settle();
};
async function solve(app) {
  while (!(await app.status()).includes("Well done!")) {
    await app.press("Show me");
    await expect.poll(app.status).toContain("Play ");
    const [, turn] = /Play ([^.]+)/.exec(await app.status());
    await app.tap(...pointsOf(turn));
    await expect.poll(app.status).toMatch(/Well done!|Right\.|Your opponent has a threat/);
  }
}
test("look", async () => {
  const app = await openApp({ settings: { animation: "off" } });
  await app.go("learn");
  await app.button("Continue").waitFor();
  await shots(app, "l", "320x568 390x844 390x2000 640x360 768x1024 1024x768 1280x800");
  await app.press("Continue");
  await shots(app, "f", "320x568 390x844 640x360 768x1024 1024x768 1280x800");
  await app.go("play");
  await app.page.locator(".today .puzzle").waitFor();
  await shots(app, "t", "320x568 390x844");
  await app.page.locator(".today .puzzle").click();
  await app.button("Show me").waitFor();
  await shots(app, "p", "390x844");
  await solve(app);
  await shots(app, "s", "320x568 390x844 1280x800");
  await app.press("Done");
  await app.button("Share").waitFor();
  await shots(app, "u", "320x568 390x844");
}, 200000);
