// Games and settings that several scenarios use.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/lib/run.mjs";

/** A whole game for each way in which each variant can end. */
export const ENDINGS = readFileSync(join(root, "tests/data/endings.tsv"), "utf8")
  .split("\n")
  .filter((row) => row && !row.startsWith("#"))
  .map((row) => {
    const [reason = "", variant = "", turns = ""] = row.split("\t");
    return { reason, variant, turns };
  });

/** White is blocked. The shipped tables know all of Six, so no answer about it is an estimate. */
export const LOST_GAME_OF_SIX = "c2 c1 b2 b3 b4 e3 d2xc1 c1 d4 c4 d3xb3 b3";

/** In Nine, White wins at once with e5-g7 and any removal. */
export const WIN_IN_ONE = "WW./.../..W/B...../.../.B./..B w 0 0 0";

/** None of these is the default. */
export const CHANGED_SETTINGS = {
  theme: "high-contrast",
  board: "dark-wood",
  turnFarCard: true,
  language: "hu",
  coordinates: false,
  markLegalPoints: false,
  animation: "slow",
  sound: false,
  haptics: false,
  coach: true,
};
