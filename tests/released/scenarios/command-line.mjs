// Every subcommand of `merels-cli` but `uci`, with every flag.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ANY_NUMBER, ANY_TEXT, MORE } from "../support/compare.mjs";
import { LOST_GAME_OF_SIX, WIN_IN_ONE } from "../support/games.mjs";
import { CLI, runToEnd } from "../support/programs.mjs";

/** @typedef {ReturnType<typeof runToEnd>} Ending */
/** @typedef {import("../support/transcript.mjs").Transcript} Transcript */

const RECORDS = "tests/data/records";
const SAMPLES = [
  ...["clean.pgn", "padded.txt", "notepad.txt", "typed.txt", "annotated.pgn", "playok.txt"],
  ...["set-up.pgn", "past-the-draw.txt"],
  ...["occupied.txt", "no-such-point.txt", "missing-removal.txt", "chess.pgn"],
];
/** It is cut short at six men, so a command that needs all of it reads its flags and then fails. */
const SOLUTION = "tests/fixtures/solution-1";

/**
 * One line on standard error, in any words. Status 2 means that the arguments were not read.
 * @param {Ending} ending
 */
const asFailure = ({ status, err }) => ({ status, err: err.map(() => `merels-cli: ${ANY_TEXT}`) });

/**
 * Without the notes on how a record was read, which the first release did not give.
 * @param {Ending} ending
 */
const withoutNotes = (ending) => ({
  ...ending,
  err: ending.err.filter((line) => !line.startsWith("merels-cli: note: ")),
});

/**
 * A report's lines without their figures, which depend on the engine and the clock.
 * @param {Ending} ending
 */
function asReport({ out, ...rest }) {
  const masked = out.map((line) =>
    line
      .replace(/^(elo: |endings: ).*/, `$1${ANY_TEXT}`)
      .replace(/[\d.]+.?s a position/, `${ANY_TEXT} a position`)
      .replace(/: .*/, (figures) => figures.replace(/\d+(\.\d+)?/g, ANY_NUMBER)),
  );
  return { ...rest, out: [...masked, MORE] };
}

/**
 * @param {Transcript} transcript
 * @param {string} folder
 */
function runner(transcript, folder) {
  /** @type {Record<string, string>} */
  const words = { FOLDER: folder, PROGRAM: `uci:'${CLI}' uci`, CASES: join(folder, "cases.tsv") };
  /**
   * @param {string} line with `_` for a space within an argument
   * @param {import("../support/transcript.mjs").Mask} [mask]
   */
  return (line, mask, input = "") => {
    const args = line.split(" ").map((word) => words[word] ?? word.replaceAll("_", " "));
    transcript.note(line, withoutNotes(runToEnd(CLI, args, input)), mask);
  };
}

/** @param {ReturnType<typeof runner>} run */
function usage(run) {
  run("--version", (ending) => ({ ...ending, out: [`merels-cli ${ANY_TEXT}`] }));
  run("--help", (ending) => ({ ...ending, out: [`Usage: ${ANY_TEXT}`, MORE] }));
  for (const line of ["castle", "import", "bench --castle", "match easy easy --games 3"]) {
    run(line, asFailure);
  }
}

/**
 * @param {ReturnType<typeof runner>} run
 * @param {Transcript} transcript
 */
function records(run, transcript) {
  for (const sample of SAMPLES) run(`import ${RECORDS}/${sample}`);
  run("import -", undefined, '[Variant "Lasker Morris"]\n1. a1 d6 2. a1-a4 0-1\n\n1. d2 *\n');
  run(`import ${RECORDS}/none.pgn`, asFailure);

  const game = `[Variant "Six Men's Morris"]\n\n${LOST_GAME_OF_SIX}\n`;
  run("review -", undefined, game);
  const { out, ...rest } = runToEnd(CLI, ["review", "-", "--json"], game);
  transcript.note("review - --json", { ...rest, out: out.map((line) => JSON.parse(line)) });
  run(`review ${RECORDS}/set-up.pgn --solution ${SOLUTION}`, asFailure);
}

/** @param {Transcript} transcript */
function puzzles(transcript) {
  const turn = "[a-g]\\d(-[a-g]\\d)?(x[a-g]\\d)?";
  const columns = ["[WB./]{30} [wb] \\d \\d \\d+", "(win|draw)", `${turn}( ${turn})*`, "\\d+"];
  const shape = new RegExp(`^${columns.join("\t")}\t[a-z-]*(\t|$)`);
  const { out, ...rest } = runToEnd(CLI, ["puzzles"]);
  const misshapen = out.filter((line) => !shape.test(line));
  transcript.note("puzzles", { ...rest, listsAny: out.length > 0, misshapen });
}

/**
 * @param {ReturnType<typeof runner>} run
 * @param {string} folder
 */
function contests(run, folder) {
  const common = "--seed 1 --jobs 2 --timeout 60000";
  const first = "--first-go depth_1 --first-option Level=hard";
  const both = `${first} --second-go nodes_50 --second-option Threads=1`;
  const rules = "--variant six --flying false --quiet-limit 100 --opening 2 --drawn-openings";
  run(`match easy novice --games 2 ${rules} ${common}`, asReport);
  run(`match PROGRAM PROGRAM --games 2 ${both} ${common}`, (ending) => ({
    status: ending.status,
    out: [`score: ${ANY_NUMBER}%`, MORE],
  }));
  run(`match perfect medium --games 2 --solution ${SOLUTION}`, asFailure);

  writeFileSync(join(folder, "cases.tsv"), `${WIN_IN_ONE}\twin\te5-g7xa4 e5-g7xd2 e5-g7xg1\n`);
  run(`critical CASES master expert --first-go depth_2 --second-go depth_2 ${common}`, asReport);
  run(`critical CASES PROGRAM PROGRAM ${both} ${common}`, (ending) => ({ status: ending.status }));
  run(`critical CASES perfect --solution ${SOLUTION}`, asFailure);
  run(`survive PROGRAM --solution ${SOLUTION} --games 1 ${first} ${common}`, asFailure);

  run("bench --depth 1", (ending) => ({
    ...ending,
    out: [`nodes ${ANY_NUMBER}`, `nodes per second ${ANY_NUMBER}`, MORE],
  }));
}

/** @param {ReturnType<typeof runner>} run */
function solving(run) {
  run("solve --dir FOLDER --up-to-men 6 --threads 1", (ending) => ({
    ...ending,
    out: ["100%", `solved in ${ANY_TEXT}: the files are in ${ANY_TEXT}`, MORE],
  }));
  for (const dir of ["FOLDER", SOLUTION]) {
    run(`verify --dir ${dir} --up-to-men 6 --samples 5 --seed 1`);
  }
  run(`verify --dir ${SOLUTION}`, asFailure);
}

/** @type {import("../support/transcript.mjs").Scenario} */
export function commandLine(transcript, folder) {
  const run = runner(transcript, folder);
  usage(run);
  records(run, transcript);
  puzzles(transcript);
  contests(run, folder);
  solving(run);
}
