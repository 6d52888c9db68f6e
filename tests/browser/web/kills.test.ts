import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { sampleOrAll } from "../../sweep.mjs";
import { gameEndingIn } from "../support/core";
import { PATIENCE_MS } from "../support/patience";
import { visit } from "../support/visit";

const KILLS = Number(process.env.KILLS ?? sampleOrAll(2, 8));
const GAME = gameEndingIn("blocked");

/** Chromium on a profile that outlives it, in a process group of its own. */
async function launch(folder) {
  const flags = [
    "--headless",
    "--disable-gpu",
    "--disable-background-networking",
    "--no-first-run",
  ];
  if (process.getuid() === 0) flags.push("--no-sandbox");
  flags.push(`--user-data-dir=${folder}`, "--remote-debugging-port=0", "about:blank");
  const child = spawn(inject("chromium"), flags, {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const ended = once(child, "exit");
  let isKilled = false;
  function kill() {
    if (!isKilled) process.kill(-child.pid, "SIGKILL");
    isKilled = true;
    return ended;
  }
  onTestFinished(kill);
  for await (const line of createInterface({ input: child.stderr })) {
    const address = /ws:\S+/.exec(line)?.[0];
    if (!address) continue;
    child.stderr.resume();
    const [profile] = (await chromium.connectOverCDP(address)).contexts();
    profile.setDefaultTimeout(PATIENCE_MS);
    return { profile, kill };
  }
  throw new Error("Chromium did not start");
}

/** Runs in the page. It plays `game` over and over, and reports each turn as soon as it shows. */
async function playForEver([game, played, isMillOpen]) {
  const until = async (isSo) => {
    while (!isSo()) await new Promise((resolve) => setTimeout(resolve));
  };
  const point = (name) => document.querySelector(`[data-point="${name}"]`);
  const rematch = () =>
    [...document.querySelectorAll("button")].find((b) => /Rematch/.test(b.textContent));
  for (let count = played; ; count++) {
    if (count % game.length === 0 && count > 0 && document.querySelector("[data-man=white]")) {
      await until(rematch);
      rematch().click();
      await until(() => !document.querySelector("[data-man=white]"));
    }
    const [move, removed] = game[count % game.length].split("x");
    const points = count === played && isMillOpen ? [] : move.split("-");
    for (const name of points) point(name).click();
    await until(() => point(move.slice(-2)).dataset.man !== "none");
    if (removed) point(removed).click();
    await until(() => !removed || point(removed).dataset.man === "none");
    window.noteShown(count + 1);
  }
}

/** The turns that are stored, over all the games. */
async function storedTurns({ run }) {
  const { game, notices } = await run("view", {});
  expect(notices).toEqual([]);
  expect(game.turns).toEqual(GAME.slice(0, game.turns.length));
  const { games } = JSON.parse(await run("export", { what: "everything" }));
  expect(games.filter(({ turns }) => turns !== GAME.join(" "))).toEqual([]);
  const count = games.length * GAME.length + (game.outcome ? 0 : game.turns.length);
  return { count, isMillOpen: game.awaiting === "remove" };
}

test.skipIf(process.platform === "win32")(
  `${KILLS} kills of the browser, at any moment of a game, lose no move that was shown`,
  async () => {
    const folder = mkdtempSync(join(tmpdir(), "merels-profile-"));
    onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
    let shown = 0;
    let seed = 11;
    const random = () => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed / 2_147_483_647;
    };
    for (let round = 0; ; round++) {
      const { profile, kill } = await launch(folder);
      const player = await visit(profile, inject("page"));
      const { count, isMillOpen } = await storedTurns(player);
      expect(count).toBeGreaterThanOrEqual(shown);
      if (round === KILLS) break;
      // With no game under way, a launch does not open on one.
      if (count % GAME.length === 0 && !isMillOpen) await player.newGame(null);

      await player.page.exposeFunction("noteShown", (turns) => {
        shown = turns;
      });
      player.page.evaluate(playForEver, [GAME, count, isMillOpen]).catch(() => {});
      await expect.poll(() => shown).toBeGreaterThan(count);
      await new Promise((resolve) => setTimeout(resolve, random() * 500));
      await kill();
    }
    expect(shown).toBeGreaterThanOrEqual(KILLS);
  },
);
