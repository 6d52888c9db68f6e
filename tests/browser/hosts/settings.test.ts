import { expect, test } from "vitest";
import { openApp, phone } from "../support/app";

/** Runs in the page: notes what could wake it, and when sound is opened and played. */
function watchActivity() {
  const activity = { timers: new Set(), frames: new Set(), intervals: 0, audio: [], tones: 0 };
  window.activity = activity;

  function watch(start, cancel, pending) {
    const plainStart = window[start];
    const plainCancel = window[cancel];
    window[start] = (run, ...rest) => {
      const id = plainStart(
        (...args) => {
          pending.delete(id);
          run(...args);
        },
        ...rest,
      );
      pending.add(id);
      return id;
    };
    window[cancel] = (id) => {
      pending.delete(id);
      plainCancel(id);
    };
  }
  watch("setTimeout", "clearTimeout", activity.timers);
  watch("requestAnimationFrame", "cancelAnimationFrame", activity.frames);

  const { setInterval, AudioContext, OscillatorNode } = window;
  window.setInterval = (...args) => {
    activity.intervals++;
    return setInterval(...args);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      this.duringEvent = window.event?.type;
      activity.audio.push(this);
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    number = ++activity.tones;
  };
  // A sound that starts late is dropped. With the clock stopped, none is late.
  performance.now = () => 0;
}

/** With none of these left, only the player can wake the page. */
async function expectIdle(app) {
  const pending = () =>
    app.page.evaluate(() => ({
      timers: activity.timers.size,
      frames: activity.frames.size,
      intervals: activity.intervals,
      animations: document.getAnimations().length,
    }));
  await expect.poll(pending).toEqual({ timers: 0, frames: 0, intervals: 0, animations: 0 });
  await expect.poll(async () => app.sent.length - (await app.answered()).length).toBe(0);
}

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

test("moves sound and vibrate, and then the idle board runs nothing", async () => {
  const app = await openApp({ turns: ["a7", "b6", "d7"], script: watchActivity });
  const read = (what) => app.page.evaluate(what);
  await expect
    .poll(() => read("activity.audio.map((audio) => audio.duringEvent ?? null)"))
    .toEqual([null]);
  await app.tap("d6");
  await expect.poll(() => read("activity.tones")).toBeGreaterThan(0);
  await app.tap("g7");
  await expect
    .poll(() => app.sentAs("haptic").map(({ args }) => args.kind))
    .toEqual(["move", "mill"]);

  await expect.poll(() => read("activity.audio[0].state")).toBe("suspended");
  await expectIdle(app);
});

test("settings apply at once and are kept", async () => {
  const app = await openApp({ turns: [], script: watchActivity });
  expect(await app.count(".coordinates")).toBe(1);
  await app.press("This game", "Settings");
  for (const name of ["Coordinates", "Show where a man can go", "Sound", "Vibration"]) {
    await app.page.getByRole("checkbox", { name }).uncheck();
  }
  for (const name of ["Dark", "Plain"]) {
    await app.page.getByRole("radio", { name, exact: true }).check();
  }
  await app.page.getByLabel("Language").selectOption({ label: "Magyar" });
  await app.press("Vissza");
  await app.backToGame();
  await expect.poll(app.status).toContain("Világos következik");
  await expect.poll(async () => (await app.core.run("view")).settings.language).toBe("hu");
  await app.reload();
  expect(await app.count("html[lang=hu][data-theme=dark][data-board=plain]")).toBe(1);
  expect(await app.count(".coordinates")).toBe(0);
  await app.tap("d6");
  await expect.poll(() => app.manOn("d6")).toBe("white");
  await expectIdle(app);
  expect(await app.page.evaluate("activity.audio.length")).toBe(0);
  expect(app.sentAs("haptic")).toEqual([]);
});
