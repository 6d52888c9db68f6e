import { expect, test } from "vitest";
import { openApp } from "./support/app";

const sent = (app, wanted) => app.sent.filter(({ command }) => command === wanted);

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

const setHidden = (app, hidden) =>
  app.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("Back closes one sheet at a time, and closing leaves no entries behind", async () => {
  const app = await openApp();
  const title = () =>
    app.page.getByRole("dialog").getByRole("heading", { level: 2 }).allTextContents();
  await app.press("Menu", "Settings");
  await app.page.goBack();
  await expect.poll(title).toEqual(["Menu"]);
  await app.page.goBack();
  await expect.poll(title).toEqual([]);
  await app.press("Menu", "How to play");
  await expect.poll(() => app.count(".topic .drawing")).toBe(7);
  expect(await app.count("[data-point]")).toBe(24);
  await app.press("Close", "Close");
  await app.page.goBack();
  expect(app.page.url()).toBe("about:blank");
});

test("a hidden page calls the search off, and asks again when it is back", async () => {
  const app = await openApp();
  const startThinking = app.holdRequests("ai_reply");
  await app.tap("d6");
  await expect.poll(() => sent(app, "ai_reply")).toHaveLength(1);
  await setHidden(app, true);
  await expect.poll(app.answered).toContain("suspend");
  await app.settle();
  expect(sent(app, "suspend")).toHaveLength(1);
  expect(sent(app, "ai_reply")).toHaveLength(1);
  await setHidden(app, false);
  await expect.poll(() => sent(app, "ai_reply")).toHaveLength(2);
  // Both requests now reach the core, and must make one move between them.
  startThinking();
  const answers = async () => (await app.answered()).filter((name) => name === "ai_reply");
  await expect.poll(async () => (await answers()).length).toBeGreaterThanOrEqual(2);
  await expect.poll(app.status).toContain("Your turn");
  expect(await app.turns()).toHaveLength(2);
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
    .poll(() => sent(app, "haptic").map(({ args }) => args.kind))
    .toEqual(["move", "mill"]);

  await expect.poll(() => read("activity.audio[0].state")).toBe("suspended");
  await expectIdle(app);
});

test("settings apply at once and are kept", async () => {
  const app = await openApp({ turns: [], script: watchActivity });
  expect(await app.count(".coordinates")).toBe(1);
  await app.press("Menu", "Settings");
  for (const name of ["Coordinates", "Show where a man can go", "Sound", "Haptics"]) {
    await app.page.getByRole("checkbox", { name }).uncheck();
  }
  for (const name of ["Dark", "Plain"]) {
    await app.page.getByRole("radio", { name, exact: true }).check();
  }
  await app.page.getByLabel("Language").selectOption({ label: "Magyar" });
  await expect.poll(app.status).toContain("Világos következik");
  await expect.poll(async () => (await app.core.run("view")).settings.language).toBe("hu");
  await app.press("Bezárás", "Bezárás");
  await app.reload();
  expect(await app.count("html[lang=hu][data-theme=dark][data-board=plain]")).toBe(1);
  expect(await app.count(".coordinates")).toBe(0);
  await app.tap("d6");
  await expect.poll(() => app.manOn("d6")).toBe("white");
  await expectIdle(app);
  expect(await app.page.evaluate("activity.audio.length")).toBe(0);
  expect(sent(app, "haptic")).toEqual([]);
});

test("gestures neither zoom, scroll nor select", async () => {
  const app = await openApp();
  const spot = await app.centre("d5");
  const touch = { ...spot, gestureSourceType: "touch" };
  await app.devtools.send("Input.synthesizePinchGesture", { ...touch, scaleFactor: 2 });
  await app.devtools.send("Input.synthesizeScrollGesture", { ...touch, yDistance: 150 });
  await app.page.getByRole("status").dblclick();
  const found = await app.page.evaluate(() => ({
    scale: visualViewport.scale,
    top: visualViewport.pageTop,
    selected: getSelection().toString(),
    overscroll: getComputedStyle(document.documentElement).overscrollBehaviorY,
  }));
  expect(found).toEqual({ scale: 1, top: 0, selected: "", overscroll: "none" });
  expect(await app.turns()).toEqual([]);
});

test("a field that is being typed in stays above the on-screen keyboard", async () => {
  const app = await openApp();
  const field = app.page.getByLabel("Paste it here");
  const bottomOf = (locator) => locator.boundingBox().then(({ y, height }) => y + height);
  // Emulation has no keyboard. A real one leaves the page its size, and shrinks only this.
  const leaveInView = (height) =>
    app.page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height);
  await app.press("Menu", "Copy, save or open");
  await field.tap();
  await app.settle();
  expect(await bottomOf(field)).toBeGreaterThan(340);
  await leaveInView(340);
  expect(await bottomOf(field)).toBeLessThanOrEqual(340);
  await leaveInView(640);
  expect(await bottomOf(app.page.getByRole("dialog"))).toBe(640);
});
