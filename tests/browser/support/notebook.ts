export const shownMove = (app) =>
  app.page
    .locator(".move-tree [aria-current]")
    .evaluate((move) => (move.ariaLabel ?? move.textContent).split(",")[0]);

export async function paste(app, text) {
  await app.press("This game", "Copy, save or open");
  await app.page.getByLabel("Paste it here").fill(text);
  await app.press("Open the text");
}
