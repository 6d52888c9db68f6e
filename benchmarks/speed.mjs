// The measurements of `npm run bench`. docs/speed.md has the method.

import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { releaseApp } from "../scripts/lib/builds.mjs";
import { fail, root, say, targetFolder } from "../scripts/lib/run.mjs";
import { App } from "../scripts/window/app.mjs";
import { Desktop } from "../scripts/window/desktop.mjs";
import { NINE, Profile, recordedGame } from "../scripts/window/profile.mjs";
import { percentile, printResults, printTimes } from "./figures.mjs";
import { launchTimer } from "./launch.mjs";
import { timeTaps } from "./taps.mjs";

const STORED_GAMES = 10_000;
const GAMES_PER_FILE = 100;
const LAUNCHES_PER_ROUND = 5;

const { values } = parseArgs({ options: { rounds: { type: "string", default: "4" } } });
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) fail("--rounds takes a whole number, from 1 up.");

/**
 * @param {Profile} profile
 * @param {number} count
 */
function storeGames(profile, count) {
  const turns = recordedGame("quiet-moves").turns.join(" ");
  const outcome = { winner: null, reason: "quiet-moves" };
  const game = { rules: NINE, level: "easy", player: "white", turns, outcome, usedUndo: false };
  for (let file = 1; file <= count / GAMES_PER_FILE; file++) {
    const games = Array.from({ length: GAMES_PER_FILE }, (_, index) => ({
      ...game,
      id: `${file}-${index}`,
      endedAt: file * GAMES_PER_FILE + index,
    }));
    profile.write(`games-${String(file).padStart(4, "0")}.json`, { games });
  }
  return profile;
}

/**
 * @param {Desktop} desktop
 * @param {number} stored
 */
async function tapThroughGame(desktop, stored) {
  const profile = storeGames(new Profile(desktop).withGame(), stored);
  const app = await App.open(desktop, profile.env, releaseApp);
  const times = await timeTaps(app, recordedGame("blocked").turns);
  const counted = (await app.results()).draws;
  if (counted !== stored) throw new Error(`The app found ${counted} of ${stored} stored games`);
  await app.kill();
  return times;
}

/** @param {Desktop} desktop */
async function measure(desktop) {
  const merels = (/** @type {number} */ stored) =>
    launchTimer(desktop, {
      binary: releaseApp,
      env: storeGames(new Profile(desktop), stored).env,
      ready: "[data-point]",
    });
  const emptyApp = join(targetFolder, "release/empty-app");
  const timers = [
    await launchTimer(desktop, { binary: emptyApp, env: new Profile(desktop).env, ready: "h1" }),
    await merels(0),
    await merels(STORED_GAMES),
  ];
  const launches = timers.map((time) => ({ time, samples: /** @type {number[]} */ ([]) }));
  const taps = [0, STORED_GAMES].map((stored) => ({
    time: () => tapThroughGame(desktop, stored),
    samples: /** @type {Awaited<ReturnType<typeof timeTaps>>} */ ([]),
  }));
  for (let round = 1; round <= rounds; round++) {
    console.log(`Round ${round} of ${rounds}`);
    for (let repeat = 0; repeat < LAUNCHES_PER_ROUND; repeat++) {
      for (const { time, samples } of rotated(launches, round + repeat)) samples.push(await time());
    }
    for (const { time, samples } of rotated(taps, round)) samples.push(...(await time()));
  }
  return [
    ...launches.map(({ samples }) => samples),
    ...taps.map(({ samples }) => samples.map(({ shown }) => shown)),
    taps[0]?.samples.map(({ answered }) => answered),
  ];
}

/**
 * Lets each take its turn at going first.
 * @template T
 * @param {T[]} items
 * @param {number} steps
 */
function rotated(items, steps) {
  return [...items.slice(steps % items.length), ...items.slice(0, steps % items.length)];
}

/** @param {string} file one of the two that hold a language */
const languageOf = (file) => basename(file).split("-")[0];

/** @param {string} ending */
function builtFiles(ending) {
  const page = join(root, "ui/dist");
  return readdirSync(page, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(page, name));
}

/** @param {string[]} files */
function gzippedKilobytes(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}

say(`Measuring on ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]}`);
const desktop = await Desktop.start();
const [empty = [], launch = [], fullLaunch = [], tap = [], fullTap = [], undrawn = []] =
  await measure(desktop).finally(() => desktop.stop());

printTimes({
  "Launch, empty app": empty,
  Launch: launch,
  "Launch, 10,000 games": fullLaunch,
  Tap: tap,
  "Tap, before drawing": undrawn,
  "Tap, 10,000 games": fullTap,
});
printResults({
  "Launch ÷ empty app's launch": percentile(launch, 0.5) / percentile(empty, 0.5),
  "Tap, 95th percentile (ms)": percentile(tap, 0.95),
  "Scripts, gzipped (kB)": gzippedKilobytes(builtFiles(".js")),
  "The longest language, gzipped (kB)": Math.max(
    ...builtFiles(".txt").map((file, _, all) =>
      gzippedKilobytes(all.filter((part) => languageOf(part) === languageOf(file))),
    ),
  ),
  "Launch, 10,000 games ÷ none": percentile(fullLaunch, 0.5) / percentile(launch, 0.5),
  "Tap, 10,000 games ÷ none": percentile(fullTap, 0.95) / percentile(tap, 0.95),
});
