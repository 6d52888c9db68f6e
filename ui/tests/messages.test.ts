import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import { createTranslator, LANGUAGES } from "../src/i18n/messages";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SOURCE = join(ROOT, "ui/src");
const CATALOGUES = join(SOURCE, "i18n");

function read(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, found = ""]) => found);
}

/** Each message's id, with the variables that it uses and the cases that it tells apart. */
function shapesIn(language: string): Record<string, string[]> {
  const entries = read(CATALOGUES, `${language}.ftl`).matchAll(/^([a-z-]+) =(.*(?:\n .*)*)/gm);
  const pluralForms = ["zero", "one", "two", "few", "many", "other"];
  const shape = (text: string) =>
    [...new Set(matches(text, /(\$\w+|(?<=\[)\w+)/g))]
      .filter((word) => !pluralForms.includes(word))
      .sort();
  return Object.fromEntries([...entries].map(([, id, text = ""]) => [id, shape(text)]));
}

/** The strings of a union type, or of its members' `kind`. */
function casesOf(type: string, file = "core/bindings.ts"): string[] {
  const [union = ""] = matches(
    read(SOURCE, file),
    new RegExp(`export type ${type} =([^;]*);`, "g"),
  );
  return matches(union, union.includes('"kind"') ? /"kind": "([\w-]+)"/g : /"([\w-]+)"/g);
}

test("there are catalogues in English, German, French and Hungarian", () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining(["en", "de", "fr", "hu"]));
});

test.for(LANGUAGES)(
  "%s has every message, with the same variables and cases, and parses",
  (language) => {
    const shapes = shapesIn(language);
    expect(shapes).toEqual(shapesIn("en"));
    const bundle = new FluentBundle(language);
    expect(bundle.addResource(new FluentResource(read(CATALOGUES, `${language}.ftl`)))).toEqual([]);
    expect(Object.keys(shapes).filter((id) => !bundle.getMessage(id)?.value)).toEqual([]);
  },
);

test.for(LANGUAGES)("%s reads in the app just as its file has it", async (language) => {
  const written = new FluentBundle(language, { useIsolating: false });
  written.addResource(new FluentResource(read(CATALOGUES, `${language}.ftl`)));
  const translator = createTranslator();
  await Promise.all([translator.load([language]), translator.loadSheets()]);
  for (const id of Object.keys(shapesIn("en"))) {
    for (const variables of [
      { count: 1, who: "you" },
      { count: 5, minutes: 1 },
    ]) {
      const text = written.formatPattern(written.getMessage(id).value, variables, []);
      expect(translator.t(id, variables)).toBe(text);
    }
  }
});

test.for(LANGUAGES)("%s uses no word that its glossary rules out", (language) => {
  const catalogue = read(CATALOGUES, `${language}.ftl`);
  const rows = matches(catalogue, /^### \|.*\|(.*)\|$/gm).slice(1);
  const ruledOut = rows.flatMap((row) => row.trim().split(", ")).filter(Boolean);
  const pattern = new RegExp(`(?<![\\p{L}$[-])(${ruledOut.join("|")})`, "iu");
  const texts = matches(catalogue, /^[a-z-]+ =(.*(?:\n .*)*)/gm);
  expect(ruledOut.length).toBeGreaterThan(15);
  expect(texts.filter((text) => pattern.test(text))).toEqual([]);
});

test("every message that the source names is there", () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  const named = files.flatMap((file) => matches(read(SOURCE, file), /\bt\(\s*"([\w-]+)"/g));
  expect(named.length).toBeGreaterThan(50);
  expect(Object.keys(shapesIn("en"))).toEqual(expect.arrayContaining(named));
});

test("the game's screen names no message that waits for a sheet", () => {
  const [, forSheets] = read(CATALOGUES, "en.ftl").split("### For sheets");
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((file) =>
    /^(game.(?!Games|.*(Name|Moves))|board|state|device).*\.tsx?$/.test(file),
  );
  const texts = files.flatMap((file) => matches(read(SOURCE, file), /"([a-z-]+)"/g));
  // The names of screens and of their questions, which only a sheet turns into words.
  const sheets = ["Screen", "Question"].flatMap((type) => casesOf(type, "state/shell/sheet.ts"));
  const worded = files.flatMap((file) => matches(read(SOURCE, file), /\bt\(\s*"([\w-]+)"/g));
  const named = [
    ...worded,
    ...texts.filter((text) => text.includes("-") && !sheets.includes(text)),
  ];
  const late = matches(forSheets, /^([a-z-]+) =/gm);
  expect(late.length).toBeGreaterThan(100);
  expect(named.filter((id) => late.includes(id))).toEqual([]);
});

test("a launch loads only the board's part of a translation", async () => {
  const translator = createTranslator();
  await translator.load(["de"]);
  expect([translator.t("rematch"), translator.t("cancel")]).toEqual(["Revanche", "Cancel"]);
  await translator.loadSheets();
  expect(translator.t("cancel")).toBe("Abbrechen");
  await translator.load(["fr"]);
  expect(translator.t("cancel")).toBe("Annuler");
});

test("everything that the core can say, and every sheet, has its words", () => {
  const wordless = [
    "do-nothing",
    "refusal-illegal",
    "refusal-stale",
    "refusal-stopped",
    "refusal-record",
    "refusal-position",
    "refusal-backup",
    "refusal-link",
    "record-illegal",
    "record-position",
    "lesson-first-game-text",
    "lesson-first-game-example",
    "rules-quiet-fifty",
  ];
  const sheets = "state/shell/sheet.ts";
  const families: [cases: string[], ...patterns: string[]][] = [
    [casesOf("AnimationSpeed"), "animation-*"],
    [casesOf("Awaiting"), "do-*"],
    [casesOf("BackupFault"), "backup-*"],
    [casesOf("BoardStyle"), "board-*"],
    [casesOf("Value"), "streak-*", "ending-*", "value-*", "value-*-likely"],
    [casesOf("Cause"), "cause-*"],
    [casesOf("FeatKind"), "feat-*"],
    [casesOf("Lesson"), "lesson-*", "lesson-*-text", "lesson-*-example", "lesson-*-idea"],
    [casesOf("Purpose"), "purpose-*"],
    [casesOf("PositionError"), "position-*"],
    [casesOf("PuzzleKind"), "puzzles-*"],
    [casesOf("RecordFault"), "record-*"],
    [
      casesOf("Goal").filter((goal) => !["any-turn", "draw"].includes(goal)),
      "goal-*",
      "goal-*-missed",
    ],
    [
      matches(read(ROOT, "crates/study/data/first-game.tsv"), /^first-game\t(\w+)/gm),
      "step-*",
      "step-*-text",
      "step-*-done",
    ],
    [casesOf("IllegalTurn"), "illegal-*"],
    [casesOf("Level"), "level-*", "level-*-about"],
    [casesOf("LinkFault"), "link-*"],
    [casesOf("DrawOffer"), "note-offer-*"],
    [casesOf("Notice"), "notice-*", "notice-*-text"],
    [casesOf("Phase"), "phase-*"],
    [casesOf("QuietLimit"), "quiet-limit-*", "rules-quiet-*"],
    [[...casesOf("Reason"), ...casesOf("EndReason")], "reason-*"],
    [casesOf("Refusal"), "refusal-*"],
    [casesOf("SolutionTrouble"), "trouble-*"],
    [casesOf("Theme"), "theme-*"],
    [casesOf("Variant"), "variant-*", "variant-*-short", "variant-*-about"],
    [casesOf("Screen", sheets), "*"],
    [casesOf("Question", sheets), "confirm-*", "confirm-*-text", "confirm-*-yes"],
  ];
  const english = shapesIn("en");
  for (const [cases, ...patterns] of families) {
    expect(cases.length).toBeGreaterThan(1);
    const ids = patterns.flatMap((pattern) => cases.map((name) => pattern.replace("*", name)));
    expect(ids.filter((id) => !(id in english) && !wordless.includes(id))).toEqual([]);
  }
});
