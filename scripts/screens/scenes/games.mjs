// Games, You and Settings.

import { NINE, recordedGame } from "../../window/profile.mjs";
import { from } from "./parts.mjs";

/** Forty games over two months, which begin badly and go better. */
function pastGames() {
  const endings = ["blocked", "repetition", "two-men", "quiet-moves"];
  const results = "LLWLLDLWLLWDWWLWLWWDWWWLWWDWLWWWDWWLWWDW";
  const games = [...results].map((result, index) => {
    const reason = endings[(result === "D" ? 1 : 0) + 2 * (index % 2)] ?? "";
    const { turns, winner } = recordedGame(reason);
    return {
      id: `game-${index}`,
      endedAt: Date.UTC(2026, 0, 5 + 1.5 * index, 12),
      rules: NINE,
      ...(index < 28 ? { level: "easy", rating: 800 + 25 * index } : { level: "medium" }),
      player: result === "W" ? "black" : "white",
      turns: turns.join(" "),
      outcome: { winner: winner === "draw" ? null : winner, reason },
      usedUndo: false,
    };
  });
  return JSON.stringify({ version: 1, games });
}

/** @type {import("./parts.mjs").Chapter} */
export const games = {
  "no-past-games": from("games", ".empty-state"),
  "no-statistics": from("you", ".empty-state"),
  "no-notes": from("games", ".empty-state", "notebook"),
  settings: from("play", ".thumbnail", "settings"),
  async shortcuts(tour) {
    await tour.go("play", "settings");
    // A phone does not show this button.
    await tour.click(".for-keyboards button");
    await tour.until("kbd");
  },
  async "past-games"(tour) {
    await tour.leave();
    await tour.store({ "games-0001.json": pastGames() });
    await from("games", ".history li")(tour);
  },
  async "delete-question"(tour) {
    await tour.click(".history li:first-child button + button");
    await tour.until(".asked-about");
  },
  statistics: from("you", ".rating"),
  async "keep-safe"(tour) {
    const setup = { rules: NINE, level: null, colour: "white" };
    for (const white of ["Lions", "Owls", "The Thursday Evening Club"]) {
      await tour.run("new_game", { setup, names: { white, black: "Foxes" }, keep: false });
      for (const to of ["d6", "f4", "b4"]) await tour.run("apply_move", { from: null, to });
      await tour.run("resign");
    }
    await tour.reload();
    await from("play", ".keep-safe")(tour);
  },
  "named-games": from("games", ".history li"),
};
