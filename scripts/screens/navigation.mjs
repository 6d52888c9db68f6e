// Moves about the page in Playwright, for the screenshots and for the tests.

/** @typedef {import("playwright-core").Page} Page */

/**
 * Waits until all that the history names is drawn. A sheet gets its entry at once, but may wait for
 * its script, and the study board gets neither until the core answers.
 * @param {Page} page
 */
export async function sheetsDrawn(page) {
  await page.waitForFunction(
    () =>
      !Reflect.get(window, "boardsOpening") &&
      document.querySelector(`[data-trail="${history.state?.join()}"]`),
  );
}

/**
 * Presses a place's control, even where a phone would have to go back first.
 * @param {Page} page
 * @param {string} place
 */
export async function goTo(page, place) {
  await page.locator(`[data-place=${place}]`).dispatchEvent("click");
  await sheetsDrawn(page);
}

/**
 * Goes Back until the game is in front, or else Play, if the game is not behind what is open.
 * @param {Page} page
 */
export async function backToGame(page) {
  await sheetsDrawn(page);
  const depth = await page.evaluate(() => {
    const wanted = Number(history.state[0] === "game");
    if (history.state.length > wanted) history.go(wanted - history.state.length);
    return wanted;
  });
  await page.waitForFunction((wanted) => history.state.length === wanted, depth);
  await sheetsDrawn(page);
}

/**
 * Loads the page anew with the game in front, whether or not that is over.
 * @param {Page} page
 */
export async function reloadOnGame(page) {
  await backToGame(page);
  await page.evaluate(() => history.state.length || history.pushState(["game"], ""));
  await page.reload();
  await sheetsDrawn(page);
}
