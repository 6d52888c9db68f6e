// Master's searches as WebAssembly against the same ones in native code. docs/speed.md has the method.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { fail, say, targetFolder } from "../scripts/lib/run.mjs";
import { createSearcher, SearchingSession } from "../scripts/web/module.mjs";
import { percentile, printResults, printTimes } from "./figures.mjs";

const SEEDS = [1, 2, 3];
const MOST_TURNS = 60;
const ROUNDS = 5;
const MILLISECONDS_PER_TICK = 10;

/** @param {number} seed */
function mastersSearches(seed) {
  const session = new SearchingSession(seed);
  session.playByHints("nine", "master", MOST_TURNS);
  return session.searches.filter(({ task }) => "ComputersTurn" in JSON.parse(task).search);
}

/** The processor time of this program and of the children that have ended, in milliseconds. */
function processorTime() {
  const fields = readFileSync("/proc/self/stat", "utf8").replace(/.*\) /s, "").split(" ");
  return fields
    .slice(11, 15)
    .reduce((sum, ticks) => sum + Number(ticks) * MILLISECONDS_PER_TICK, 0);
}

say("Playing Master, to gather its searches");
const searches = SEEDS.flatMap(mastersSearches);
const tasks = searches.map(({ task }) => task);
const wanted = searches.map(({ found }) => JSON.parse(found));

/** @param {() => string[]} searchAll */
function time(searchAll) {
  const before = processorTime();
  const found = searchAll().map((text) => JSON.parse(text));
  if (!isDeepStrictEqual(found, wanted)) fail("The two builds played different turns.");
  return processorTime() - before;
}

const program = join(targetFolder, "release/examples/searches");
const natively = () =>
  execFileSync(program, { input: tasks.join("\n"), encoding: "utf8" })
    .trim()
    .split("\n");
const rounds = Array.from({ length: ROUNDS }, () => ({
  native: time(natively),
  web: time(() => tasks.map(createSearcher())),
}));

printTimes({
  [`${tasks.length} searches, native`]: rounds.map(({ native }) => native),
  [`${tasks.length} searches, WebAssembly`]: rounds.map(({ web }) => web),
});
const ratios = rounds.map(({ native, web }) => web / native);
printResults({
  "WebAssembly ÷ native, median": percentile(ratios, 0.5),
  "WebAssembly ÷ native, worst round": Math.max(...ratios),
});
