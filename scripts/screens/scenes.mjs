// Every screen of the app, and each state of the board. A scene goes on from the one before.

import { NINE, recordedGame } from "../window/profile.mjs";

/** @typedef {import("./tour.mjs").Tour} Tour */

/** Black has just closed a mill, and taken the man on d3. */
export const MIDDLE_GAME = `d6 d1 b4 a1 g1 d2 d3 b2 f2 f4 c3 e3 c4 a4 c5xa4 a4 a7 d5
  d6-d7 f4-e4 b4-b6 a4-b4 b6-d6 d5-e5xd3`;
/** White wins with d3-d2, by taking any man. */
const NEARLY_WON = `d2 b4 f4 e4 d6 e3 e5 d7 f2 g7 f6xd7 d7 b2xd7 b6 d5 g1 d7xb6 g4xe5
  d6-b6 g1-d1 f6-d6xd1 e3-d3 d6-f6xg4 d3-e3 d2-d3 e4-e5 f6-d6xe5 e3-f6`;
const WON_POSITION = "WW./.W./..W/B...W./.../.B./..B w 0 0";
/** Black, to move, has four men against eight. */
const HOPELESS = "WWW/W../B../W...W./B.B/.W./W.B b 0 0 0";
const BLOCKADE = recordedGame("blocked").turns;

/**
 * @param {string} id
 * @param {string} fields those between the variant and the count
 */
function link(id, fields) {
  const count = fields.replace(/.*moves=/, "").split(".").length;
  return `#game=${id}&variant=nine&${fields}&n=${count}`;
}

/** A file with a game that has notes, one that names no variant, and a faulty one. */
const CLUB_FILE = `[Event "Club night"] [White "Lions"] [Black "Owls"] [Date "2026.03.07"]
  [Variant "Nine Men's Morris"] {The second board.}
  1. d6 f4 2. b4 d2 3. b6! {Two threats at once.} (3. g4 a4 (3... e4? 4. d7) 4. d7 {Level.})
  3... f6 4. b2xf4 f4 0-1
  1. a1 a7 2. b2 d6 3. c3xd6 *
  1. d6 f4 2. d2 d6 *`;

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

/**
 * @param {string} selector what shows that the sheet has its contents
 * @param {string[]} buttons
 * @returns {(tour: Tour) => Promise<void>}
 */
function sheet(selector, ...buttons) {
  return async (tour) => {
    await tour.leave();
    await tour.press(...buttons);
    await tour.until(`[role=dialog] ${selector}`);
  };
}

/** @type {Record<string, (tour: Tour) => Promise<void>>} */
export const SCENES = {
  "first-launch": (tour) => tour.until(".offer"),
  "no-past-games": sheet(".empty-state", "menu", "history"),
  "no-statistics": sheet(".empty-state", "menu", "statistics"),
  "no-notes": sheet(".empty-state", "menu", "notebook"),
  "hint-question": sheet(".button", "hint"),
  async "draw-declined"(tour) {
    await tour.leave();
    await tour.press("menu", "offer-draw", "confirm-offer-draw-yes");
    await tour.until(".detail.refused");
  },
  async "new-game"(tour) {
    await sheet(".dial", "menu", "new-game")(tour);
    for (let step = 0; step < 6; step++) await tour.press("dial-stronger");
  },
  async "house-rules"(tour) {
    await tour.click("[role=dialog] summary");
    await tour.until("details[open]");
  },
  async resignation(tour) {
    await tour.leave();
    await tour.playOn(HOPELESS);
    await tour.until(".offer");
  },
  async hint(tour) {
    await tour.playOn("d2 f4 g7 b6 d5 b4");
    await tour.press("hint");
    await tour.until(".mark-advice");
  },
  async coach(tour) {
    await tour.playOn("b6 g4 b4 b2", { settings: { coach: true } });
    await tour.tap("d6");
    await tour.until(".status.bad");
  },
  async "coach-before-a-draw"(tour) {
    await tour.playOn(`${WON_POSITION} 49`, { settings: { coach: true, board: "plain" } });
    await tour.tap("e5", "e4");
    await tour.until(".status.bad");
  },
  async mill(tour) {
    await tour.playOn("d6 a7 b6 a4 d2 g1 f2 e3");
    await tour.tap("f6");
    await tour.until(".mark-take");
  },
  async "two-people-on-dark-wood"(tour) {
    const settings = { board: "dark-wood", turnFarCard: true };
    await tour.playOn(MIDDLE_GAME, { level: null, settings });
    await tour.tap("d6");
    await tour.until(".mark-go");
  },
  async game(tour) {
    await tour.playOn(MIDDLE_GAME);
    await tour.tap("d6");
    await tour.until(".mark-go");
  },
  async menu(tour) {
    await tour.tap("d6");
    await sheet(".tiles", "menu")(tour);
  },
  moves: sheet(".move-rows", "menu", "moves"),
  question: sheet(".button", "menu", "resign"),
  settings: sheet(".thumbnail", "menu", "settings"),
  shortcuts: sheet("kbd", "menu", "shortcuts"),
  "how-to-play": sheet(".drawing", "menu", "how-to-play"),
  transfer: sheet("textarea", "menu", "transfer"),
  learn: sheet(".menu", "menu", "learn"),
  async themes(tour) {
    await tour.click("[role=dialog] summary");
    await tour.until("details[open]");
  },
  async example(tour) {
    await tour.click("details[open] summary");
    await tour.press("lesson-patience");
    await tour.until(".exercise .mark-go");
  },
  async lesson(tour) {
    await tour.press("tool-begin", "tool-answer");
    await tour.until(".mark-advice");
  },
  async puzzle(tour) {
    await tour.press("back", "puzzles-rated");
    await tour.until(".exercise");
  },
  async "streak-over"(tour) {
    await tour.press("back", "puzzles-streak", "tool-answer");
    await tour.until(".mark-advice");
  },
  async analysis(tour) {
    await tour.leave();
    await tour.press("menu", "analysis", "study-menu", "new-analysis");
    await tour.until(`.study:not(:has([data-man="white"]))`);
    await tour.tap("b6", "g4", "b4", "b2");
    await tour.until(`.study:has([data-point="b2"][data-man="black"]) .men .mark-loses`);
  },
  async "set-up"(tour) {
    await tour.press("tool-set-up");
    await tour.until(".set-up-board");
  },
  async "move-table"(tour) {
    await tour.press("close", "study-menu", "new-analysis");
    await tour.until(`.study [data-point="b6"][data-man="none"]`);
    await tour.tap("d6", "f4", "b4");
    await tour.press("study-menu", "move-table");
    await tour.until(".move-table li");
  },
  async "opened-file"(tour) {
    await sheet("textarea", "menu", "transfer")(tour);
    await tour.type("textarea", CLUB_FILE);
    await tour.press("open-text", "file-keep");
    await tour.until(".outcome:not(:empty)");
  },
  async "guessed-variant"(tour) {
    await tour.press("file-look", "game-next");
    await tour.until(".status .note");
  },
  notebook: sheet(".history .thumbnail", "menu", "notebook"),
  async annotated(tour) {
    await tour.type("[type=search]", "lions");
    await tour.until(".history li:only-child");
    await tour.click(".history button");
    await tour.click(".moves .main-line span:has(.comment) button");
    await tour.until(".moves span:has(.comment) [aria-current]");
  },
  async notes(tour) {
    await tour.press("notes");
    await tour.click(".tree-box .branch + .branch button");
    await tour.press("notes-delete");
    await tour.until(".notes .sheet-foot button:nth-child(3)");
  },
  async win(tour) {
    await tour.leave();
    await tour.playOn(NEARLY_WON);
    await tour.tap("d3", "d2", "g7");
    await tour.until(".result .thumbnail");
  },
  async blockade(tour) {
    await tour.playOn(BLOCKADE.slice(0, -1).join(" "));
    await tour.until(".result .thumbnail");
  },
  async summary(tour) {
    await tour.press("review");
    await tour.until(".moment");
  },
  async review(tour) {
    await tour.press("summary-close");
    await tour.until(".status.bad");
  },
  async "second-try"(tour) {
    await tour.press("tool-better");
    await tour.until(".exercise");
  },
  async proof(tour) {
    await tour.press("back", "tool-why");
    await tour.until(".status:not(.bad)");
  },
  async "review-menu"(tour) {
    await tour.press("tool-to-game", "study-menu");
  },
  async "play-on"(tour) {
    await tour.press("retry-move");
    await tour.until("[role=dialog] .options");
  },
  async "past-games"(tour) {
    await tour.leave();
    await tour.store({ "games-0001.json": pastGames() });
    await sheet(".history .thumbnail", "menu", "history")(tour);
  },
  async "delete-question"(tour) {
    await tour.click(".history li:first-child button + button");
    await tour.until(".asked-about");
  },
  statistics: sheet(".rating", "menu", "statistics"),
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
  "match-me": sheet("[value=match-me]:checked", "menu", "new-game"),
  async "new-game-by-link"(tour) {
    await tour.click("[value=friend]");
    await tour.type(".name input", "Lions");
  },
  async "link-unsent"(tour) {
    await tour.press("start");
    await tour.until(".toolbar [aria-disabled=true]");
    await tour.tap("d6");
    await tour.until("[data-link]");
  },
  async "link-code"(tour) {
    await tour.press("link-code");
    await tour.until(".qr-code [d]");
  },
  async "link-refused"(tour) {
    await sheet("textarea", "menu", "open-link")(tour);
    await tour.type("textarea", link("cut", "moves=d6.f4.b4").slice(0, -6));
    await tour.press("open-link-yes");
    await tour.until(".problem");
  },
  async "link-with-an-offer"(tour) {
    await tour.run("open_link", { text: link("first", "name=Bears&moves=d6.f4.b4") });
    const moves = MIDDLE_GAME.split(/\s+/).join(".");
    await tour.type("textarea", link("second", `name=Owls&offer=draw&moves=${moves}`));
    await tour.press("open-link-yes");
    await tour.until(".offer");
  },
  async "link-ending"(tour) {
    await tour.click(".offer button");
    await tour.until(".result [data-link]");
  },
  "games-in-play": sheet(".games + .games", "menu", "games"),
  async "new-game-with-clocks"(tour) {
    await tour.press("new-game");
    await tour.click("[value=person]");
    await tour.type(".name:first-child input", "Lions");
    await tour.type(".name:last-child input", "Owls");
    await tour.choose("[role=dialog] select", "300");
  },
  async clocks(tour) {
    await tour.press("start");
    await tour.until("[role=timer]");
    await tour.tap("d6", "f4", "b4");
    await tour.until(".far .running");
  },
  names: sheet(".name", "menu", "names"),
  async "keep-question"(tour) {
    await sheet(".options", "menu", "new-game")(tour);
    await tour.press("start");
  },
  async scores(tour) {
    await tour.run("resign");
    await sheet(".scores", "menu", "statistics")(tour);
  },
  async notice(tour) {
    await tour.leave();
    await tour.store({ "state.json": "damaged" });
    await tour.until("[role=alert]");
  },
  async notices(tour) {
    await tour.click("[role=alert] button");
    await tour.until(".notice");
  },
};
