import { expect } from "vitest";
import { eventually, test } from "./fixtures.mjs";

// Tauri's commands travel by fetch. Until the first reply is let through, the page sees the
// computer thinking, whether the buttons reach the core during its search or after it.
const HOLD_FIRST_REPLY = `
  const plainFetch = fetch;
  window.fetch = (url, options) => {
    const answer = plainFetch(url, options);
    if (!String(url).endsWith("/ai_reply")) return answer;
    window.fetch = plainFetch;
    return new Promise((deliver) => {
      window.deliverReply = async () => deliver(await answer);
    });
  };`;

for (const buttons of [["Undo"], ["New game", "Play level 18", "Leave game"]]) {
  test(`${buttons[0]} while the computer thinks leaves no stray move`, async ({
    profile,
    open,
  }) => {
    profile.withGame({ level: "hard", settings: { animation: "slow" } });
    const app = await open();
    await app.inPage(HOLD_FIRST_REPLY);
    await app.play("d6");
    await eventually(() => app.inPage('return "deliverReply" in window')).toBe(true);

    await app.press(...buttons);
    await eventually(() => app.men()).toEqual({});
    await app.inPage("await deliverReply()");
    expect(await app.status()).toContain("Your turn");
    expect(await app.men()).toEqual({});
    expect((await app.view()).game.turns).toEqual([]);

    await app.play("a1");
    await eventually(async () => Object.values(await app.men()).sort()).toEqual(["black", "white"]);
    expect((await app.view()).game.turns).toEqual(["a1", expect.any(String)]);
  });
}
