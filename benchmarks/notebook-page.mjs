// What the notebook's benchmark runs in the page, in either app. Each is the body of an async function.

import { recordedGame } from "../scripts/window/profile.mjs";

export const GAMES = 10_000;
const ENDINGS = ["blocked", "repetition", "two-men", "quiet-moves"];

const SHARED = `
  const { invoke } = window.__MERELS_INTERNALS__ ?? window.__TAURI_INTERNALS__;
  const found = (selector) => document.querySelector(selector);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 300));
  const press = (label) => [...document.querySelectorAll("button")]
    .findLast((button) => (button.ariaLabel ?? button.textContent).trim() === label).click();
  const toGames = () => found("[data-place=games]").click();
  // From the act until the frame after the one that draws its result.
  async function time(act, isDone, isHasty) {
    if (!isHasty) await pause();
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
      act();
    });
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }
  const listed = () => Number(found("main:not([inert]) [type=search] + .history-count p")?.textContent.replace(/\\D/g, ""));`;

/** Keeps the games through the app's own commands, and gives the bytes of their text. */
export const FILL = `${SHARED}
  const lines = ${JSON.stringify(ENDINGS.map((ending) => recordedGame(ending).turns.join(" ")))};
  const game = (_, n) => \`[Event "Cup \${n % 100}"] [White "Team w\${n}."] [Black "Öwls \${n % 7}"]
    [Date "2026.03.07"] [Variant "nine"] {Round \${n}: a long game.} \${lines[n % 4]} {Well played.} *\`;
  const text = Array.from({ length: ${GAMES} }, game).join("\\n\\n");
  await invoke("study_board", { action: { kind: "open-text", text } });
  await invoke("keep_all_games", {});
  return (await invoke("export", { what: "notebook" })).length;`;

/** The first opening after a launch, and then two searches. */
export const OPEN_AND_SEARCH = `${SHARED}
  await time(toGames, () => found(".games-tabs"));
  const open = await time(() => press("Notebook"), () => listed() >= ${GAMES});
  const search = (words) => () => {
    found("[type=search]").value = words;
    found("[type=search]").dispatchEvent(new Event("input"));
  };
  const first = await time(search("w9876."), () => listed() === 1);
  return [open, first, await time(search("öwls played"), () => listed() >= ${GAMES})];`;

/** The same opening, by someone who presses as soon as Games is drawn. */
export const OPEN_IN_HASTE = `${SHARED}
  await time(toGames, () => found(".games-tabs"));
  return time(() => press("Notebook"), () => listed() >= ${GAMES}, true);`;

/** Places men in the game, and then on the analysis board, which saves each to the notebook. */
export const TAP = `${SHARED}
  const times = [[], []];
  for (const samples of times) {
    for (const name of ["a7", "d7", "g7", "b6", "d6", "f6", "c5", "d5", "e5", "a4", "b4", "c4"]) {
      const point = found(\`[data-point=\${name}]\`);
      samples.push(await time(() => point.click(), () => point.dataset.man !== "none"));
    }
    if (found(".study")) break;
    await time(toGames, () => found(".games-tabs"));
    await time(() => press("Analysis board"), () => found(".study"));
    await time(() => press("More"), () => found("[role=dialog]"));
    const isOld = found(".study [data-man=white]");
    await time(() => press(isOld ? "New analysis" : "Close"), () => !found("[role=dialog], [data-man=white]"));
    press("Show where each move leads");
  }
  return times;`;

/** Leaves an empty board for two people, on which the next launch opens. */
export const NEW_GAME = `${SHARED}
  await invoke("note_study_screens", { screens: { board: false, setUp: false } });
  const rules = { variant: "nine", house: [] };
  await invoke("new_game", { setup: { rules, level: null, colour: "white" }, keep: false });`;
