import { expect, test } from "vitest";
import { DESKTOP, openApp } from "../support/app";

const menOnBoard = (app) => app.count('[data-point]:not([data-man="none"])');

test("the keys and the list look back after a click on the board, and the past takes no move", async () => {
  const app = await openApp({ device: DESKTOP, turns: ["d6", "f4", "b4"] });
  const shows = (men) => expect.poll(() => menOnBoard(app)).toBe(men);
  await app.tap("d2");
  await shows(4);
  await app.page.keyboard.press("ArrowLeft");
  await expect.poll(app.status).toBe("Looking back at move 2 White played b4.");
  await app.page.keyboard.press("Home");
  await shows(0);
  await app.page.keyboard.press("Escape");
  await shows(4);

  await app.button("d6").hover();
  await shows(1);
  await app.page.getByRole("status").hover();
  await shows(4);
  await app.press("f4");
  await app.button("Back to the game").waitFor();
  await shows(2);
  await app.tap("a1");
  await expect.poll(app.status).toContain("White's turn");
  expect(await app.core.game()).toMatchObject({ turns: ["d6", "f4", "b4", "d2"], redo: [] });
});

test("a short phone looks back from its header, and is told of the computer's reply", async () => {
  const app = await openApp({ settings: { animation: "off" } });
  const reply = app.holdRequests("ai_reply");
  await app.tap("d6");
  await app.press("Look back");
  await expect.poll(app.status).toContain("Looking back at the start");
  reply();
  await expect.poll(app.status).toContain("The computer has moved");
  expect(await menOnBoard(app)).toBe(0);
  await app.press("Back to the game");
  await expect.poll(() => menOnBoard(app)).toBe(2);
  expect((await app.core.game()).stakes.counting).toBe("rated");
});
