// One player's folders, empty or with a game already saved in them.

import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/run.mjs";

export const NINE = { variant: "nine", house: [] };

/**
 * A whole game of Nine Men's Morris from the tests' data, which ends for the given reason.
 * @param {string} reason
 */
export function recordedGame(reason) {
  const rows = readFileSync(join(root, "tests/data/endings.tsv"), "utf8").split("\n");
  const row = rows.find((line) => line.startsWith(`${reason}\tnine\t`)) ?? "";
  const [, , turns = "", outcome = ""] = row.split("\t");
  return { turns: turns.split(" "), winner: outcome.split(" ")[0] };
}

export class Profile {
  /** @param {import("./desktop.mjs").Desktop} desktop */
  constructor(desktop) {
    const home = mkdtempSync(join(desktop.folder, "player-"));
    this.env = { XDG_DATA_HOME: join(home, "data"), XDG_CONFIG_HOME: join(home, "config") };
    this.folder = join(this.env.XDG_DATA_HOME, "org.merels.Merels");
  }

  /**
   * @param {string} name
   * @param {object} document
   */
  write(name, document) {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, name), JSON.stringify({ version: 1, ...document }));
  }

  /**
   * Saves a game between two people or, given a level, as White against the computer.
   * @param {{ turns?: string[], level?: string | null, settings?: object }} [game]
   */
  withGame({ turns = [], level = null, settings = {} } = {}) {
    const game = {
      id: "prepared",
      setup: { rules: NINE, level, colour: "white" },
      player: level && "white",
      turns: turns.join(" "),
      redo: "",
      usedUndo: false,
    };
    const rest = { nextAlternatingSide: "white", statisticsSince: 0, unfiled: [] };
    this.write("state.json", { game, settings, progress: { welcomed: true }, ...rest });
    return this;
  }
}
