// Choosing the computer, and what follows a result.

import { NINE } from "../../window/profile.mjs";
import { from } from "./parts.mjs";

/** @type {import("./parts.mjs").Chapter} */
export const ladder = {
  async "new-game"(tour) {
    await from("play", ".dial", "start-computer")(tour);
    for (let step = 0; step < 6; step++) await tour.press("dial-stronger");
  },
  async "house-rules"(tour) {
    await tour.click("summary");
    await tour.until("details[open]");
  },
  async "rated-game"(tour) {
    await tour.leave();
    await tour.run("new_game", {
      setup: { rules: NINE, level: "hard", colour: "white" },
      keep: false,
    });
    await tour.run("apply_move", { from: null, to: "d6" });
    await tour.run("ai_reply", { pauseMs: 0 });
    await tour.run("resign");
    await tour.reload();
    await tour.until(".offer");
    await tour.until(".result .note:text-matches('[0-9]')");
  },
  "match-me": from("play", "[value=match-me]:checked", "start-computer"),
};
