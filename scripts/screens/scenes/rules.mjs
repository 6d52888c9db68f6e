// The further games, house rules, and what those add to the board.

/**
 * A scene of two people who play on from a position.
 * @param {string} rules
 * @param {string} position
 * @param {string} selector what shows once the `points` have been tapped
 * @param {string[]} points
 * @returns {import("./parts.mjs").Scene}
 */
function under(rules, position, selector, ...points) {
  return async (tour) => {
    await tour.leave();
    await tour.playOn(`[Variant "${rules}"]\n[FEN "${position}"]`, { level: null });
    await tour.tap(...points);
    await tour.until(selector);
  };
}

const DOUBLE_MILL = ".WW/B.B/..B/W...../.../B../W.. w 4 4 0";
const SPENT = "WWW/W.W/.../B...../.B./.B./.B. w 0 0 0 white-spent=a7-d7-g7,b6-d6-f6";

/** @type {import("./parts.mjs").Chapter} */
export const rules = {
  async "rules-row"(tour) {
    await tour.go("play", "start-computer");
    await tour.unfold(".start-row");
  },
  async "more-games"(tour) {
    await tour.unfold(".fold");
    await tour.click("[value=morabaraba]");
  },
  async "house-rules"(tour) {
    await tour.unfold(".fold + .fold");
    await tour.click("[value=protect-always]");
    await tour.until("[value=our]:checked");
  },
  "dead-men": under(
    "cheng-san-qi",
    "WW./B../.../...B../..B/.W./... w 5 5 0 dead=d1",
    ".mark-dead + .mark-dead",
    ...["g7", "b6"],
  ),
  "spent-mill": under("russian", `${SPENT} black-spent=d1-d2-d3`, ".note", "d7", "d6"),
  "from-the-hand": under("dooz", DOUBLE_MILL, ".chip-ghost", "a7"),
  "second-man": under("nine.man-per-mill", DOUBLE_MILL, ".mark-ghost", "a7", "b2"),
  pass: under("nine.blocked-passes", "WBW/.../.../B....B/.../.../WBW w 0 0 0", ".pass"),
  "full-board": under("zhi-qi", "WBW/BWB/WBW/BWBBWB/WBW/BWB/WBW w 0 0 0", ".mark-take"),
  three: under("three", "WW./BB./... w 1 1 0", ".result", "c3"),
  async invited(tour) {
    await tour.run("open_link", { text: "#game=far&variant=zhi-qi&name=Owls&moves=d6&n=1" });
    await tour.reload();
    await tour.until(".invited");
  },
  async "rules-that-differ"(tour) {
    await tour.click(".invited button");
    await tour.until(".differences");
  },
};
