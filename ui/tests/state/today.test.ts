import { expect, test } from "vitest";
import { looksLikeLink } from "../../src/state/friends/links";
import { trailOf } from "../../src/state/shell/slice";
import { startScripted } from "../support/scripted";
import { studyBoardAt } from "../support/views";

test.for([
  "#today",
  "merels://play#today",
  "Solved at the first try\nhttps://example.org/merels/#today Have a go!",
])("%j opens today's puzzle, with only Play behind it", async (text) => {
  const { app, state, answer, waiting } = await startScripted();
  app.navigation.goTo("you");
  app.navigation.open("open-link");
  expect(looksLikeLink(text)).toBe(true);
  app.links.open(text);
  const action = { kind: "open-puzzle", which: "daily" };
  expect(await waiting()).toEqual([["study_board", { action }]]);
  await answer("study_board", studyBoardAt(1));
  expect(trailOf(state().shell)).toEqual(["study-board"]);
});

test("other words that begin so are no link", () => {
  expect(["today", "#todays", "#today=1"].filter(looksLikeLink)).toEqual([]);
});
