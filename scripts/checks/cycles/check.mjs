// node scripts/checks/cycles/check.mjs [PROJECT]: fails if Rust modules import each other in a circle.

import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { fail, root } from "../../lib/run.mjs";
import { circlesIn } from "./circles.mjs";

const project = process.argv[2] ?? root;
const crates = readdirSync(join(project, "crates")).map((name) => join("crates", name));
const circles = [...crates, "src-tauri"]
  .flatMap((crate) => ["lib.rs", "main.rs"].map((name) => join(project, crate, "src", name)))
  .filter(existsSync)
  .flatMap(circlesIn);

for (const circle of circles) {
  console.log([circle[0]?.from, ...circle.map(({ to }) => to)].join(" -> "));
  for (const { file, item } of circle) console.log(`  ${relative(project, file)} uses ${item}`);
}
if (circles.length > 0) {
  fail("These modules import each other in a circle. Move what they share into one of its own.");
}
