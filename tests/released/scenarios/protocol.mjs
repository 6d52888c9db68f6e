// The line protocol of `merels-cli uci`.

import { ANY_NUMBER, ANY_TEXT, MORE } from "../support/compare.mjs";
import { ENDINGS, WIN_IN_ONE } from "../support/games.mjs";
import { CLI, runToEnd } from "../support/programs.mjs";

/** Black's only turn is g7-g4, unless it may fly. */
const FORCED = "BBB/.W./.../W...../.W./.../W.. b 0 0 0";
const LEVELS = ["easy", "medium", "hard", "expert", "master"];
const LIMITS = ["", " depth 2", " nodes 100", " movetime 1", " depth 2 nodes 100 movetime 50"];

/** @param {string} setting such as `Variant six` */
const set = (setting) => `setoption name ${setting.replace(" ", " value ")}`;

/** Each is the input of one run, and every line of its answer is fixed. */
const QUESTIONS = [
  ["isready", "fen", "legal", "outcome", "probe", "go perft 3", "quit", "fen"],
  ["position startpos moves a1 d6 d1 d2 g1xd2", "fen", "ucinewgame", "fen", "stop"],
  ["position startpos moves a1 d6 d1 d2 g1 xd2", "fen", "legal"],
  [`position fen ${WIN_IN_ONE}`, "probe", "go perft 2", set("Flying false"), "legal"],
  [`position fen ${WIN_IN_ONE} moves e5-g7xa4`, "outcome", "legal", "go"],
  ...["six", "twelve", "lasker"].map((name) => [
    set(`Variant ${name}`),
    "fen",
    "go perft 3",
    "probe",
  ]),
  ...["50", "100", "0"].map((limit) => [
    set(`QuietLimit ${limit}`),
    `position fen ${WIN_IN_ONE.replace(/0$/, "49")} moves e5-e4`,
    "outcome",
  ]),
  [set("vARIANT SIX"), "  fen\r", ""],
  ["Seed 18446744073709551615", "Seed random", "Threads 1024", "SolutionPath <empty>"].map(set),
  [
    "position startpos moves d6",
    "castle",
    "position startpos moves a1 a1",
    "position fen W w",
    "go depth none",
    ...["Variant chess", "Castling true", "Threads 0", "SolutionPath tests/data"].map(set),
    "fen",
  ],
];

/** @param {string[]} lines */
const converse = (lines) => runToEnd(CLI, ["uci"], `${lines.join("\n")}\n`);

/** @param {string} line */
function masked(line) {
  return line
    .replace(/^(info string error |id name Merels ).*/, `$1${ANY_TEXT}`)
    .replace(/ (nodes|nps|time|cp) -?\d+/g, ` $1 ${ANY_NUMBER}`)
    .replace(/ pv .*/, ` pv ${ANY_TEXT}`);
}

/** @type {import("../support/transcript.mjs").Mask} */
const everyLine = (ending) => ({ ...ending, out: ending.out.map(masked) });
/** @type {import("../support/transcript.mjs").Mask} */
const amongOthers = (ending) => ({ ...ending, out: [...ending.out.map(masked), MORE] });

/**
 * The release had no tables for Twelve, and promised no lasting ignorance of it.
 * @param {string[]} lines
 * @returns {import("../support/transcript.mjs").Mask}
 */
function asKnown(lines) {
  if (lines[0] !== set("Variant twelve")) return everyLine;
  return (ending) => ({ ...ending, out: [...ending.out.slice(0, -1), `probe ${ANY_TEXT}`] });
}

/** @type {import("../support/transcript.mjs").Scenario} */
export function protocol(transcript) {
  const greeting = converse(["uci"]);
  // The list of variants may grow at its end.
  greeting.out = greeting.out.map((line) => line.replace(/( var lasker) var .*/, "$1"));
  transcript.note("uci", greeting, amongOthers);
  for (const lines of QUESTIONS) transcript.note(lines.join("; "), converse(lines), asKnown(lines));
  for (const { reason, variant, turns } of ENDINGS) {
    const lines = [set(`Variant ${variant}`), `position startpos moves ${turns}`, "outcome", "fen"];
    transcript.note(`a game of ${variant} that ends by ${reason}`, converse(lines));
  }

  const forced = [set("Flying false"), `position fen ${FORCED}`];
  for (const lines of [
    ...LEVELS.map((level) => [set(`Level ${level}`), ...LIMITS.map((limit) => `go${limit}`)]),
    [set("Level perfect"), "go"],
    ["go infinite", "stop", "fen"],
  ]) {
    const { out, ...rest } = converse([...forced, ...lines]);
    const withoutProgress = out.filter((line) => !line.startsWith("info depth"));
    transcript.note(lines.join("; "), { ...rest, out: withoutProgress }, everyLine);
  }

  for (const lines of [
    [set("Variant twelve"), set("Level hard"), "go depth 2"],
    [set("Variant twelve"), `position fen ${WIN_IN_ONE}`, "go depth 1"],
  ]) {
    transcript.note(lines.join("; "), converse(lines), (ending) => ({
      ...ending,
      out: [...ending.out.slice(0, -1).map(masked), `bestmove ${ANY_TEXT}`, MORE],
    }));
  }
}
