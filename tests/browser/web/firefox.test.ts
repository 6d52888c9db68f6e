import { firefox } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findFirefox } from "../../../scripts/lib/system.mjs";
import { gameEndingIn } from "../support/core";
import { PATIENCE_MS } from "../support/patience";
import { startSite, visit } from "../support/visit";

const executablePath = findFirefox();

test.runIf(executablePath)(
  "in Firefox a game is played, reloaded and resumed, and Master replies with no network",
  async () => {
    const site = await startSite();
    const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
    onTestFinished(() => browser.close());
    // Playwright's defaults for these need a newer Firefox than Debian's.
    const asSystem = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
    const profile = await browser.newContext({ locale: "en-GB", ...asSystem });
    profile.setDefaultTimeout(PATIENCE_MS);
    const player = await visit(profile, site.url);

    await player.newGame(null);
    const turns = gameEndingIn("blocked");
    for (const turn of turns.slice(0, 9)) await player.play(turn);
    const before = await player.board();
    await player.reload();
    expect(await player.board()).toEqual(before);
    for (const turn of turns.slice(9)) await player.play(turn);
    await expect.poll(player.status).toContain(" wins ");

    await player.isOfflineReady();
    site.stop();
    await player.newGame("master");
    await player.play("d6");
    await expect.poll(() => player.men("black")).toHaveLength(1);
  },
);
