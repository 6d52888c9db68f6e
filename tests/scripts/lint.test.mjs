import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LINT_WHILE_COMPILING } from "../../scripts/checks/linters.mjs";

function compile(source) {
  const cwd = mkdtempSync(join(tmpdir(), "merels-lint-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "src"));
  writeFileSync(join(cwd, "Cargo.toml"), '[package]\nname = "sample"\nedition = "2024"\n');
  writeFileSync(join(cwd, "src/lib.rs"), source);
  const env = { ...process.env, ...LINT_WHILE_COMPILING, CARGO_TARGET_DIR: join(cwd, "target") };
  return spawnSync("cargo", ["build"], { cwd, env, encoding: "utf8" });
}

test.for([
  ["Clippy", "pub fn one() -> u8 { return 1; }", "needless_return"],
  ["the compiler", "fn unused() {}", "dead_code"],
])("a warning of %s fails the build that lints", ([, source, lint]) => {
  expect(compile("pub fn one() -> u8 { 1 }").status).toBe(0);
  const { status, stderr } = compile(source);
  expect(stderr).toContain(lint);
  expect(status).not.toBe(0);
});
