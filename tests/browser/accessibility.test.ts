import { expect, test } from "vitest";
import { openApp, phone } from "./support/app";

test("the theme and the language follow the system", async () => {
  const app = await openApp({ device: { ...phone(), colorScheme: "dark", locale: "de-AT" } });
  expect(await app.status()).toContain("Du bist am Zug");
  expect(await app.count("html[lang=de][data-theme=dark]")).toBe(1);
  await app.page.emulateMedia({ contrast: "more" });
  await expect.poll(() => app.count("html[data-theme=high-contrast]")).toBe(1);
  await app.tap("d6");
  await expect.poll(() => app.count('[data-man="black"]')).toBe(1);
  await app.page.keyboard.type("d6");
  await expect.poll(app.status).toContain("Setze zuerst alle deine Steine.");
});
