import { expect, test } from "vitest";
import { openApp } from "../support/app";

const NINE = { variant: "nine", house: [] };
/** Black, to move, has four men against eight. */
const HOPELESS = "WWW/W../B../W...W./B.B/.W./W.B b 0 0 0";
const THREE_EACH = "W../.../..W/B...W./.../.B./..B w 0 0 0";

const playingOn = (text) =>
  openApp({
    async prepare(core) {
      await core.run("study_board", { action: { kind: "open-text", text } });
      await core.run("play_on", {
        setup: { rules: NINE, level: "easy", colour: "white" },
        keep: false,
      });
    },
  });

test("the computer declines a draw while placing, and takes one in a level ending", async () => {
  const early = await openApp();
  await early.press("This game", "Offer a draw", "Offer");
  await expect.poll(early.status).toContain("No draw yet");
  const late = await playingOn(THREE_EACH);
  await late.press("This game", "Offer a draw", "Offer");
  await expect.poll(late.status).toContain("Both players agreed.");
});

test("the computer's resignation can be accepted from its banner", async () => {
  const app = await playingOn(HOPELESS);
  await expect.poll(app.status).toContain("The computer offers to resign");
  await app.press("Accept resignation");
  await expect.poll(app.status).toMatch(/^You win.*resigned/);
});

test("a game that is played out is not asked about again, but the offer stands", async () => {
  const app = await playingOn(HOPELESS);
  await app.press("Play it out");
  await expect.poll(() => app.count(".answers")).toBe(0);
  await app.reload();
  expect([await app.count(".answers"), (await app.core.game()).outcome]).toEqual([0, null]);
  await app.press("This game", "Accept resignation");
  await expect.poll(app.status).toMatch(/^You win.*resigned/);
});
