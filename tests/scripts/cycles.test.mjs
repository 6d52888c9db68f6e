import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/lib/run.mjs";

const SOUND_CRATE = {
  "lib.rs": "mod board; mod game; pub use game::Game;",
  "board.rs": "pub struct Board;",
  "game/mod.rs": "mod turn; pub use turn::Turn; pub struct Game(Turn);",
  "game/turn.rs": "use crate::board::Board; pub struct Turn(Board);",
};

/**
 * Runs the check on a crate that has no circle until `code` is added to `file`.
 * @param {string} file
 * @param {string} code
 */
function checkWith(file, code) {
  const project = mkdtempSync(join(tmpdir(), "merels-cycles-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const [name, source] of Object.entries(SOUND_CRATE)) {
    const path = join(project, "crates/sample/src", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, name === file ? `${source}\n${code}` : source);
  }
  const script = join(root, "scripts/checks/cycles/check.mjs");
  return spawnSync(process.execPath, [script, project], { encoding: "utf8" });
}

test.each([
  ["a plain import", "board.rs", "use crate::game::Game;", "board -> game -> board"],
  ["a re-export", "board.rs", "use crate::{Game as Played};", "board -> game -> board"],
  ["a path in code", "board.rs", "fn last(_: super::game::Turn) {}", "board -> game -> board"],
  ["a glob", "board.rs", "use crate::*; fn last(_: Game) {}", "board -> game -> board"],
  ["a parent's item", "game/turn.rs", "use super::Game;", "game -> game::turn -> game"],
])("a circle closed by %s fails the check", (_, file, code, circle) => {
  const { status, stdout } = checkWith(file, code);
  expect(stdout).toContain(circle);
  expect(status).toBe(1);
});

test.each([
  ["a comment", "/// See [`crate::Game`].\nfn documented() {}"],
  ["a string", 'const NAME: &str = "crate::Game";'],
  ["a test", "#[cfg(test)] mod tests { use crate::Game; }"],
])("a name in %s is no import", (_, code) => {
  expect(checkWith("board.rs", code)).toMatchObject({ status: 0, stdout: "" });
});
