import { expect, onTestFinished } from "vitest";
import { Site } from "../../scripts/web/site.mjs";
import { App } from "../../scripts/window/app.mjs";
import { MiniBrowser } from "../../scripts/window/browser.mjs";
import { recordedGame } from "../../scripts/window/profile.mjs";
import { isLongRun } from "../sweep.mjs";
import { eventually, test } from "./fixtures.mjs";

test("the web app in WebKitGTK: a game is played, reloaded and resumed, and Master replies", async ({
  desktop,
}) => {
  const site = await Site.start();
  onTestFinished(() => site.stop());
  const app = await App.visit(desktop, site.url);
  async function reloadAndCompare() {
    const before = await app.men();
    await app.driver.navigate().refresh();
    await app.waitFor("[data-point]");
    expect(await app.men()).toEqual(before);
  }

  await app.go("play", "Two players", "Start game");
  await eventually(() => app.status()).toContain("White's turn");
  const { turns } = recordedGame("blocked");
  for (const turn of turns.slice(0, 9)) await app.play(turn);
  await reloadAndCompare();
  for (const turn of turns.slice(9)) await app.play(turn);
  await eventually(() => app.status()).toContain(" wins ");

  await app.go("play", "Computer", "Master", "Play level 21");
  await eventually(() => app.status()).toContain("Your turn");
  await app.play("d6");
  await eventually(async () => Object.values(await app.men()).sort()).toEqual(["black", "white"]);
  await reloadAndCompare();
});

// It runs in the page. A click with no pointer is a keyboard's, so no two make a double tap.
const PLAYER = `
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 20));
    return find();
  };
  const found = (selector) => until(() => document.querySelector(selector));
  const press = async (label) => (await until(() => [...document.querySelectorAll("button, label")]
    .findLast((button) => (button.ariaLabel ?? button.textContent).trim() === label))).click();
  async function play(...names) {
    for (const name of names) {
      (await found(\`main:not([inert]) [data-point=\${name}]\`)).click();
      await found(\`[data-point=\${name}]:not([data-man=none])\`);
    }
  }
  await found("[data-point]");`;

test.runIf(isLongRun)(
  "the web app in WebKitGTK: no move is lost when the browser's storage process dies",
  async ({ desktop }) => {
    const site = await Site.start();
    onTestFinished(() => site.stop());
    const browser = new MiniBrowser(desktop, site);
    browser.open();
    const act = (script) => browser.inPage(PLAYER + script);
    const turns = () => act('return (await __MERELS_INTERNALS__.invoke("view", {})).game.turns');
    const banner = () => act('return document.querySelector("[role=alert]")?.textContent');

    await act(`(await found("[data-place=play]")).click(); await press("Two players"); await press("Start game");
    await until(() => document.querySelector("[role=status]")?.textContent.includes("White's turn"));
    await play("d6", "f4")`);
    await browser.endNetworkProcess();
    await act('await play("b4", "d2")');
    await browser.reload();
    expect(await turns()).toEqual(["d6", "f4", "b4", "d2"]);
    expect(await banner()).toBeUndefined();

    await browser.endNetworkProcess();
    await act('await play("a7")');
    await browser.close();
    browser.open();
    expect(await turns()).toEqual(["d6", "f4", "b4", "d2", "a7"]);
  },
);
