// A client of the real app, which calls its commands by name from the page.

import { until } from "../../../scripts/window/wait.mjs";
import { Client } from "./client.mjs";

/**
 * @param {import("../../../scripts/window/app.mjs").App} app
 * @param {() => void} [whileWaiting] for each answer
 */
export function clientOf(app, whileWaiting = () => {}) {
  return new Client(async (command, args) => {
    await app.inPage(
      `window.answer = null;
      __TAURI_INTERNALS__.invoke(args[0], JSON.parse(args[1]))
        .then((ok) => ({ ok }), (error) => ({ error }))
        .then((answer) => { window.answer = JSON.stringify(answer); });`,
      command,
      JSON.stringify(args),
    );
    const answer = await until(`the answer to ${command}`, () => {
      whileWaiting();
      return app.inPage("return window.answer");
    });
    return JSON.parse(answer);
  });
}
