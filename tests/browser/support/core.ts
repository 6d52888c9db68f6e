/** The real Rust session, in a child process. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BRIDGE, ROOT } from "./paths";

/** The turns of a whole game that ends for `reason`. */
export function gameEndingIn(reason, variant = "nine") {
  const rows = readFileSync(join(ROOT, "tests/data/endings.tsv"), "utf8").split("\n");
  const row = rows.find((line) => line.startsWith(`${reason}\t${variant}\t`));
  return row.split("\t")[2].split(" ");
}

/** The points that a turn taps, in order. */
export const pointsOf = (turn) => turn.match(/[a-g]\d/g);

/** White loses it with the third move, d6. */
export const LOST_GAME =
  "b6 g4 b4 b2 d6 f6 d5 d7 c4 a4 c5 e5 d3 c3 d1 d2 e4 f2xe4 d3-e3 g4-f4xe3 d1-g1 d2-d1 g1-g4 d1-d2xg4".split(
    " ",
  );

export function storeLosses(folder, count) {
  const game = (index) => ({
    id: `game-${index}`,
    endedAt: Date.UTC(2026, 0, 1) + index * 60_000,
    rules: { variant: "nine", house: [] },
    level: "hard",
    player: "white",
    turns: LOST_GAME.join(" "),
    outcome: { winner: "black", reason: "blocked" },
    usedUndo: false,
  });
  for (let first = 0; first < count; first += 100) {
    const games = Array.from({ length: Math.min(100, count - first) }, (_, index) =>
      game(first + index),
    );
    writeFileSync(
      join(folder, `games-${String(first / 100 + 1).padStart(4, "0")}.json`),
      JSON.stringify({ version: 1, games }),
    );
  }
}

export function startCore(folder) {
  if (!existsSync(BRIDGE)) throw new Error("Run `cargo build --workspace --example bridge` first.");
  const child = spawn(BRIDGE, [folder], { stdio: ["pipe", "pipe", "inherit"] });
  const waiting = new Map();
  createInterface({ input: child.stdout }).on("line", (line) => {
    const answer = JSON.parse(line);
    waiting.get(answer.id)(answer);
  });

  function ask(command, args = {}) {
    return new Promise((resolve) => {
      const id = waiting.size;
      waiting.set(id, resolve);
      if (!child.killed) child.stdin.write(`${JSON.stringify({ id, command, args })}\n`);
    });
  }

  return {
    ...speakTo(ask),
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}

/** `ask` gives a command's `{ ok }` or `{ error }`. */
export function speakTo(ask) {
  async function run(command, args) {
    const { ok, error } = await ask(command, args);
    if (error) throw new Error(`${command}: ${JSON.stringify(error)}`);
    return ok;
  }

  const change = async (command, args) =>
    run(command, { revision: (await run("view")).revision, ...args });

  return {
    ask,
    run,
    change,
    game: async () => (await run("view")).game,
    newGame({ variant = "nine", level = null, colour = "white" } = {}) {
      const rules = { variant, house: [] };
      return run("new_game", { setup: { rules, level, colour }, keep: false });
    },
    /** Resigns against the computer as soon as the game would count. */
    async lose() {
      for (let turns = 0; turns < 2; turns++) {
        const { awaiting, legal } = (await run("view")).game;
        if (awaiting === "computer") await change("ai_reply", { pauseMs: 0 });
        else await change("apply_move", { from: null, to: legal.placements[0] });
      }
      await change("resign");
    },
    async play(turns) {
      for (const turn of turns) {
        const [move, removed] = turn.split("x");
        const [to, from = null] = move.split("-").reverse();
        await change("apply_move", { from, to });
        if (removed) await change("remove_man", { point: removed });
      }
    },
  };
}
