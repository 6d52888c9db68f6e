import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { until } from "../../scripts/window/wait.mjs";
import { eventually, test } from "./fixtures.mjs";

const KEYS_EVERY_MS = 1000;

/**
 * A dialog drops keys while it opens, and Return while it looks the file up, and shows neither.
 * So the name is typed over once before each Return, again and again until it closes.
 */
async function answerDialog(desktop, title, file) {
  const dialog = await until(title, () => desktop.windows(title)[0]);
  const name = ["key", "ctrl+a", "type", file];
  const keys = [name, name, ["key", "Return"]];
  let sent = 0;
  const typeUnlessClosed = () => {
    if (!desktop.windows(title).includes(dialog)) return true;
    desktop.xdotool(...keys[sent % keys.length]);
    sent++;
    return false;
  };
  await until(`${title} to close`, typeUnlessClosed, KEYS_EVERY_MS);
}

test("a game is reviewed, and a lesson's progress survives a kill", async ({ profile, open }) => {
  profile.withGame({ turns: ["b6", "g4", "b4", "b2", "d6", "f6"] });
  const app = await open();
  await app.press("This game", "Resign", "Resign", "Review");
  await eventually(() => app.status()).toContain("3. d6 decided the game");
  await app.go("learn", "Continue");
  await eventually(() => app.status()).toContain("Place a man");
  await app.tap("d6");
  await eventually(() => app.status()).toContain("Well done!");
  await app.kill();

  const reopened = await open();
  await eventually(() => reopened.status()).toContain("Well done!");
  await reopened.go("learn", "Continue");
  await eventually(() => reopened.status()).toContain("Block a mill");
});

test("a position goes out and comes back through the system's dialogs", async ({
  desktop,
  profile,
  open,
}) => {
  profile.withGame({ turns: ["d6", "f4"] });
  const app = await open();
  const file = join(desktop.folder, "saved.txt");
  await app.press("This game", "Copy, save or open", "Save…");
  await answerDialog(desktop, "This position", file);
  await eventually(() => readFileSync(file, "utf8")).toBe(".../.W./.../....B./.../.../... w 8 8 0");

  await app.press("Open a file…");
  await answerDialog(desktop, "Open a game or position", file);
  await eventually(() => app.status()).toContain("Neither side can force a win");
  expect(await app.men()).toEqual({ d6: "white", f4: "black" });
});

test("an analysis survives a kill, and its position is copied and saved as a picture", async ({
  desktop,
  profile,
  open,
}) => {
  profile.withGame({ settings: { language: "de" } });
  const app = await open();
  await app.go("games", "Analysebrett");
  await app.waitFor("main.study [data-point]");
  await app.tap("d6");
  await eventually(() => app.men()).toEqual({ d6: "white" });
  await app.kill();

  const reopened = await open();
  await eventually(() => reopened.men()).toEqual({ d6: "white" });
  await reopened.press("Mehr", "Kopieren, speichern, öffnen", "Bild kopieren");
  const said = () => reopened.inPage('return document.querySelector(".transfer").textContent');
  await eventually(said).toContain("Kopiert.");
  const file = join(desktop.folder, "saved.png");
  await reopened.press("Bild speichern\u00A0…");
  await answerDialog(desktop, "Diese Stellung als Bild", file);
  await eventually(() => readFileSync(file).subarray(1, 4).toString()).toBe("PNG");
});
