import { execFileSync } from "node:child_process";
import { test } from "vitest";
import { DESKTOP, openApp, phone } from "../support/app";
import { LOST_GAME } from "../support/core";
import { findMisfits, NO_INSETS, resize } from "../support/fit";

const D = "/tmp/y/study-shots";
async function shots(app, name, list) {
  const files = [];
  for (const [w, h, part, text] of list) {
    await resize(app.page, w, h, text);
    await app.settle();
    if (part) await app.page.locator(`[data-part=${part}]`).click();
    if (await app.count(".move-table"))
      await app.page.locator(".move-table[aria-busy=false]").waitFor();
    await app.settle();
    const bad = await app.page.evaluate(findMisfits, NO_INSETS);
    if (bad.length) console.log(name, w, h, part, bad);
    files.push(`${D}/${name}-${files.length}.png`);
    await app.page.screenshot({ path: files.at(-1) });
  }
  execFileSync("node", ["/tmp/y/join.cjs", `${D}/${name}.png`, ...files]);
}
async function analysis(app) {
  await app.core.run("study_board", {
    action: { kind: "open-position", rules: (await app.core.game()).setup.rules, position: null },
  });
  for (const turn of ["d6", "f4", "d2"])
    await app.core.run("study_board", { action: { kind: "play", turn } });
  await app.core.run("study_board", { action: { kind: "go-to", turns: 1 } });
  for (const turn of ["b4", "d2", "f4"])
    await app.core.run("study_board", { action: { kind: "play", turn } });
  await app.core.run("study_board", {
    action: { kind: "edit", edit: { kind: "comment", text: "The usual start. Now g4 is good." } },
  });
  await app.core.run("note_study_screens", { screens: { board: true, setUp: false } });
  await app.reload();
}
for (const touch of [true, false])
  test(`look ${touch ? "touch" : "mouse"}`, { timeout: 300000 }, async () => {
    const app = await openApp({
      device: touch ? phone() : DESKTOP,
      turns: LOST_GAME,
      settings: { animation: "off" },
    });
    await app.press("Review");
    await app.page.locator(".status.bad").waitFor();
    if (touch) {
      await shots(app, "r1", [
        [320, 568],
        [360, 640],
        [390, 844],
        [390, 844, "moves"],
        [360, 640, "table"],
      ]);
      await shots(app, "r2", [
        [768, 1024, "summary"],
        [640, 360],
        [390, 844, null, "200%"],
      ]);
    } else
      await shots(app, "r3", [
        [1120, 760],
        [1024, 768, "moves"],
      ]);
    await analysis(app);
    if (touch) {
      await shots(app, "a1", [
        [320, 568],
        [360, 640],
        [390, 844],
        [390, 844, "table"],
        [640, 360],
      ]);
      await shots(app, "a2", [
        [768, 1024],
        [1024, 768],
      ]);
    } else {
      await resize(app.page, 1280, 800);
      await app.page.locator(".move-table li").nth(1).hover();
      await shots(app, "a3", [
        [1280, 800],
        [900, 600],
      ]);
    }
    await resize(app.page, 1280, 800);
    await app.press("More", "Set up a position");
    await app.page.locator(".set-up-board").waitFor();
    if (touch) await shots(app, "s1", [[320, 568], [390, 844], [640, 360], [768, 1024]]);
    else await shots(app, "s2", [[1120, 760], [1024, 768]]);
    await app.press("Back", "More", "Copy, save or open");
    if (touch) await shots(app, "t1", [[360, 640], [768, 1024], [1024, 768]]);
  });
