import { expect } from "vitest";
import { NINE } from "../../scripts/window/profile.mjs";
import { WIN_IN_ONE } from "../released/support/games.mjs";
import { clientOf } from "../released/support/window.mjs";
import { test } from "./fixtures.mjs";

const SETTINGS = {
  theme: "dark",
  language: null,
  coordinates: true,
  markLegalPoints: true,
  animation: "off",
  sound: false,
  haptics: false,
  coach: false,
};
const TWO_PEOPLE = { rules: NINE, level: null, colour: "white" };
/** Stands for the revision that the game has when the command is sent. */
const revision = "latest";
/** A command with a title opens a dialog, which the test cancels. */
const title = "A dialog under test";

const VIEW = { revision: expect.any(Number), game: expect.any(Object) };
const SOLUTION = { stage: expect.any(String) };

/** Commands of every kind, each with its arguments and a part of its answer. */
const COMMANDS = [
  ["view", {}, { ok: VIEW }],
  ["variants", {}, { ok: { 0: { variant: "nine" } } }],
  ["dismiss_welcome", {}, { ok: { welcome: false } }],
  ["dismiss_notices", {}, { ok: { notices: [] } }],
  ["set_settings", { settings: SETTINGS }, { ok: { settings: SETTINGS } }],
  ["haptic", { kind: "mill" }, { ok: null }],
  ["suspend", {}, { ok: null }],
  ["new_game", { setup: TWO_PEOPLE, keep: false }, { ok: { game: { setup: TWO_PEOPLE } } }],
  ["apply_move", { revision, from: null, to: "d6" }, { ok: { game: { turns: ["d6"] } } }],
  ["undo", { revision }, { ok: { game: { turns: [] } } }],
  ["redo", { revision }, { ok: { game: { turns: ["d6"] } } }],
  ["ai_reply", { revision, pauseMs: 0 }, { error: { kind: "players-turn" } }],
  ["remove_man", { revision, point: "d6" }, { error: { kind: "illegal", cause: "no-mill" } }],
  ["apply_move", { revision, from: null, to: "f4" }, { ok: VIEW }],
  ["agree_draw", { revision }, { ok: { game: { outcome: { reason: "agreement" } } } }],
  [
    "study_board",
    { action: { kind: "open-position", rules: NINE, position: WIN_IN_ONE } },
    { ok: { game: { men: { e5: "white" } } } },
  ],
  ["review", {}, { ok: { turns: [] } }],
  ["turn_values", {}, { ok: { 0: { exact: true } } }],
  ["play_on", { setup: TWO_PEOPLE, keep: false }, { ok: { game: { men: { e5: "white" } } } }],
  ["legal_moves", { revision, from: "e5" }, { ok: expect.arrayContaining(["g7"]) }],
  ["hint", { revision }, { ok: { from: "e5", to: "g7" } }],
  ["coach", { revision }, { ok: null }],
  ["export", { what: "position" }, { ok: WIN_IN_ONE }],
  ["resign", { revision }, { ok: { game: { outcome: { reason: "resignation" } } } }],
  [
    "statistics",
    { filter: { variant: null, against: null, side: null, assisted: false } },
    { ok: { twoPeople: { draws: 1 } } },
  ],
  ["reset_statistics", {}, { ok: VIEW }],
  [
    "history",
    { filter: { variant: null, opponent: "person", ending: "draw" }, skip: 0, count: 5 },
    { ok: { matching: 1 } },
  ],
  ["delete_all_games", {}, { ok: VIEW }],
  ["learning", {}, { ok: { puzzlesSolved: 0 } }],
  ["solution", { variant: "nine" }, { ok: SOLUTION }],
  ["build_solution", { variant: "nine" }, { ok: SOLUTION }],
  ["pause_solution", { variant: "nine" }, { ok: SOLUTION }],
  ["delete_solution", { variant: "nine" }, { ok: SOLUTION }],
  ["choose_solution_folder", { title, variant: "nine" }, { ok: SOLUTION }],
  ["save_file", { what: "game", title }, { ok: false }],
  ["open_file", { title }, { ok: null }],
  ["restore_file", { title }, { ok: null }],
];

test("commands from the page reach the core, and its dialogs", async ({
  desktop,
  profile,
  open,
}) => {
  expect(new Set(COMMANDS.map(([command]) => command)).size).toBe(36);
  profile.withGame();
  const app = await open();

  // A dialog takes no keys until it has finished opening, so Escape is pressed until it goes.
  const cancelling = clientOf(app, () => {
    if (desktop.windows(title).length > 0) desktop.xdotool("key", "Escape");
  });

  for (const [command, args, expected] of COMMANDS) {
    const sent = args.revision ? { ...args, revision: (await app.view()).revision } : args;
    const client = args.title ? cancelling : clientOf(app);
    expect.soft(await client.ask(command, sent), command).toMatchObject(expected);
  }
});
