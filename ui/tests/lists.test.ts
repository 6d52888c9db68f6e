import { expect, test } from "vitest";
import { createTranslator } from "../src/i18n/messages";
import { layoutIn, rangeAt } from "../src/kit/list/layout";
import { unmarked } from "../src/kit/list/names";
import { captionWriter, linesOf } from "../src/notebook/captions";

test("a phone has rows, one on its side two columns of them, and a wide screen a grid of boards", () => {
  expect(layoutIn(300, 568, 16, false)).toMatchObject({ hasTiles: false, columns: 1 });
  expect(layoutIn(620, 360, 16, false)).toMatchObject({ hasTiles: false, columns: 2 });
  expect(layoutIn(1038, 800, 16, false)).toMatchObject({ hasTiles: true, columns: 4 });
  expect(layoutIn(1038, 800, 32, false)).toMatchObject({ hasTiles: false, columns: 1 });
});

test("wherever a list is scrolled to, whole lines are fetched that fill the view", () => {
  for (const [width, height] of [
    [300, 568],
    [620, 360],
    [1038, 1400],
  ]) {
    const layout = layoutIn(width, height, 16, false);
    const { columns, pitch } = layout;
    for (let scrolled = 0; scrolled < 4000; scrolled += 97) {
      const { skip, count } = rangeAt(layout, scrolled);
      expect(skip % columns).toBe(0);
      expect((skip / columns) * pitch).toBeLessThanOrEqual(scrolled);
      expect(((skip + count) / columns) * pitch).toBeGreaterThanOrEqual(scrolled + height);
    }
  }
});

async function rowIn(language, details, ...captions) {
  const { t, load } = createTranslator();
  await load([language]);
  const row = {
    details,
    captions: [{ kind: "variant", variant: "six" }, ...captions],
    excerpt: "",
  };
  return linesOf(captionWriter(t, language), row).map(unmarked);
}

test("the notebook calls the player's own game theirs, in their language", async () => {
  const own = [
    { black: "Merels, hard", date: "2026.03.07" },
    { kind: "you", side: "white" },
    { kind: "own-result", value: "win" },
    { kind: "dated", year: 2026, month: 3, day: 7 },
    { kind: "computer", side: "black", level: "hard" },
  ];
  expect(await rowIn("en", ...own)).toEqual(["You – Hard", "Six · Won", "Mar 7, 2026"]);
  expect(await rowIn("de", ...own)).toEqual([
    "Du – Schwer",
    expect.stringContaining("Gewonnen"),
    "07.03.2026",
  ]);
});

test("a record's date is written like the others, as far as it is known", async () => {
  const dateOf = async (...captions) => (await rowIn("en", { date: "spring" }, ...captions))[2];
  const dated = (month, day) => ({ kind: "dated", year: 2026, month, day });
  expect(await dateOf(dated(3, 7))).toBe(
    await dateOf({ kind: "saved", time: +new Date(2026, 2, 7) }),
  );
  expect(await dateOf(dated(2, 31))).toBe("Feb 2026");
  expect(await dateOf(dated(null, null))).toBe("2026");
  expect(await dateOf()).toBe("spring");
});
