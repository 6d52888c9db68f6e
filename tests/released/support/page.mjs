// A client of the web app, which calls its commands by name from the page.

import { Client } from "./client.mjs";

/**
 * Opens the web app in a new tab for as long as `work` takes.
 * @param {import("playwright-core").BrowserContext} profile
 * @param {string} url
 * @param {(client: Client) => Promise<void>} work
 */
export async function withWebApp(profile, url, work) {
  const page = await profile.newPage();
  await page.goto(url);
  await page.locator("[data-trail]").waitFor({ state: "attached" });
  const client = new Client((command, args) =>
    page.evaluate(`__MERELS_INTERNALS__.invoke("${command}", ${JSON.stringify(args)})
      .then((ok) => ({ ok }), (error) => ({ error }))`),
  );
  await work(client);
  await page.close();
}
