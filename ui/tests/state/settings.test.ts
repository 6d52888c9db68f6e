import { expect, test } from "vitest";
import { startScripted } from "../support/scripted";
import { SETTINGS, viewAt } from "../support/views";

test("quick changes show at once, and an earlier answer does not take a later one back", async () => {
  const { app, state, waiting, answer } = await startScripted();
  const both = { ...SETTINGS, sound: false, coach: true };
  app.changeSettings({ sound: false });
  app.changeSettings({ coach: true });
  await answer("set_settings", viewAt(1, {}, { settings: { ...SETTINGS, sound: false } }));
  expect(state().settings.chosen).toEqual(both);
  expect(await waiting()).toEqual([["set_settings", { settings: { coach: true } }]]);
});

test("settings that the core has only now been able to read take effect", async () => {
  const { app, state, answer } = await startScripted();
  const settings = { ...SETTINGS, theme: "dark", sound: false, language: "de" };
  app.changeSettings({ sound: false });
  await answer("set_settings", viewAt(2, {}, { settings }));
  await expect.poll(() => state().settings).toEqual({ chosen: settings, spokenLanguage: "de" });
});

test.for([
  { system: ["de-AT", "en"], chosen: null, spoken: "de" },
  { system: ["sw", "fr_CA"], chosen: null, spoken: "fr" },
  { system: ["sw"], chosen: null, spoken: "en" },
  { system: ["en-150", "de"], chosen: null, spoken: "en" },
  { system: ["fr-CH-u-hc-h23", "de"], chosen: null, spoken: "fr" },
  { system: ["de-CH", "hu"], chosen: null, spoken: "de" },
  { system: ["de"], chosen: "hu", spoken: "hu" },
  { system: ["de"], chosen: "sw", spoken: "de" },
])("a system in $system with $chosen chosen speaks $spoken", async ({ system, chosen, spoken }) => {
  const view = viewAt(1, {}, { settings: { ...SETTINGS, language: chosen } });
  const { state } = await startScripted(view, { languages: () => system });
  expect(state().settings.spokenLanguage).toBe(spoken);
});

test("of two languages chosen quickly, the later one is spoken", async () => {
  const { app, state } = await startScripted();
  await Promise.all([
    app.changeSettings({ language: "hu" }),
    app.changeSettings({ language: "en" }),
  ]);
  expect([state().settings.spokenLanguage, app.translator.t("undo")]).toEqual(["en", "Undo"]);
});
