/** Data on its way between the native app and the web app. */

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { noteEverything } from "../../released/scenarios/stored-data.mjs";
import { withWebApp } from "../../released/support/page.mjs";
import { fixture, Transcript } from "../../released/support/transcript.mjs";
import { phone } from "../support/app";
import { startCore } from "../support/core";
import { newProfile, visit } from "../support/visit";
import { filesIn, fillStore } from "../support/web";

const url = inject("page");
const exported = ({ run }) => run("export", { what: "everything" });

/** All that a player would miss. A restore stamps each game with its arrival. */
async function contents(app) {
  const { games, game, settings, progress } = JSON.parse(await exported(app));
  expect(games.length).toBeGreaterThan(0);
  const past = games.map(({ id, turns, outcome }) => ({ id, turns, outcome }));
  return { past, turns: game.turns, settings, progress };
}

function nativeApp(source) {
  const folder = mkdtempSync(join(tmpdir(), "merels-data-"));
  if (source) cpSync(source, folder, { recursive: true });
  const core = startCore(folder);
  onTestFinished(() => core.stop().then(() => rmSync(folder, { recursive: true })));
  return { ...core, file: join(folder, "file") };
}

async function restore(player, file) {
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.press("Restore…"),
  ]);
  await chooser.setFiles(file);
}

test("an export of the native app restores in the web app, and one of that in the native app", async () => {
  const source = nativeApp(fixture("release-1/folder"));
  writeFileSync(source.file, await exported(source));
  const player = await visit(await newProfile(), url);
  await player.run("dismiss_welcome", {});
  await player.press("This game", "Settings");
  await restore(player, source.file);
  await expect
    .poll(async () => JSON.parse(await exported(player)).games.length)
    .toBeGreaterThan(100);
  await player.reload();
  const wanted = await contents(source);
  expect(await contents(player)).toEqual(wanted);

  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.run("save_file", { what: "everything", title: "" }),
  ]);
  expect(download.suggestedFilename()).toBe("merels-data.json");
  const target = nativeApp();
  await download.saveAs(target.file);
  await target.run("restore_file", { title: "" });
  expect(await contents(target)).toEqual(wanted);
});

test("a file in UTF-16 restores, and a cancelled dialog changes nothing", async () => {
  const { file } = nativeApp();
  writeFileSync(file, `\ufeff${readFileSync(fixture("data-1.json"), "utf8")}`, "utf16le");
  const player = await visit(await newProfile(), url);
  await player.press("This game", "Settings");
  const before = await exported(player);
  await restore(player, []);
  await player.page.locator("input[type=file]").waitFor({ state: "detached" });
  expect(await exported(player)).toBe(before);
  await restore(player, file);
  await expect.poll(async () => JSON.parse(await exported(player)).games.length).toBeGreaterThan(0);
});

test.for(["saved-1", "saved-2"])(
  "the store opens the files of %s as a folder does",
  async (name) => {
    const profile = await newProfile();
    await fillStore(profile, url, filesIn(fixture(name)));
    const player = await visit(profile, url);
    expect(await contents(player)).toEqual(await contents(nativeApp(fixture(name))));
    expect((await player.run("view", {})).notices).toEqual([]);
  },
);

test("a store that the web app wrote opens whole", async () => {
  const profile = await newProfile();
  await fillStore(profile, url, JSON.parse(readFileSync(fixture("web-store-1.json"), "utf8")));
  const player = await visit(profile, url);
  expect(await player.board()).toEqual([["f4"], ["b6"]]);
  expect(await contents(player)).toMatchObject({
    past: [{ turns: "d6 d7", outcome: { reason: "resignation", winner: "black" } }],
    settings: { theme: "dark" },
  });
});

test("the second release's store opens whole, with its notebook and games by link", async () => {
  const profile = await newProfile({ device: { ...phone(), timezoneId: "UTC" } });
  await fillStore(profile, url, JSON.parse(readFileSync(fixture("release-2/web-store.json"))));
  const transcript = new Transcript("release-2", "web-store");
  await noteEverything(transcript, (work) => withWebApp(profile, url, work));
  expect(transcript.differences()).toBe("");
});
